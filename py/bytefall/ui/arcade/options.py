"""The small card over a game under way: begin again, or pass the puzzle on.

The board shows through it, so the clock runs on.
"""

from typing import Final

from bytefall.ui.arcade.game import ArcadeGame
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.game.pause import PauseMenu, pause_dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

OPTIONS_CARD: Final = "arcade-options"
_ABOUT_LINKS: Final = "Links for a friend: to play the same puzzle, or to watch your moves."


def options_card(shell: Shell, launcher: Launcher) -> Node:
    menu = PauseMenu(None, "PLAY ON", title="THIS GAME")
    if game := launcher.game:
        rows = h(
            "div.setting", _fresh_starts(shell, game, launcher.play_again), _links(shell, game)
        )
        menu = menu._replace(buttons=rows, note=_ABOUT_LINKS)
    return pause_dialog(shell, menu)


def _fresh_starts(shell: Shell, game: ArcadeGame, play_again: Action) -> Child:
    def offer(label: str, action: Action, note: str, *, possible: bool = True) -> Node:
        def close_and_act() -> None:
            shell.router.close_card(OPTIONS_CARD)
            action()

        return h(
            "div.setting", button(label, close_and_act, disabled=not possible), h("p.note", note)
        )

    daily, challenge = game.setup.daily, game.setup.challenge
    # A late daily and a rally's round are practice, but their first try is recorded.
    is_recorded = (daily and not daily.counts) or (challenge and challenge.rally)
    if game.controller.practice and not (game.setup.is_free_play or is_recorded):
        return offer("START OVER", play_again, "The same puzzle, from the beginning.")
    rewind = offer(
        "START OVER",
        game.start_over,
        "Undoes every move. REDO brings them back.",
        possible=game.can_undo,
    )
    renew = offer("NEW GAME", play_again, "Gives this one up, and deals another.")
    return [game.setup.is_free_play and renew, game.setup.game.can_undo and rewind]


def _links(shell: Shell, game: ArcadeGame) -> Node:
    record = game.session.record

    def puzzle_link() -> str:
        return game.setup.to_share(record.seed, game.picture).link(shell.browser.surroundings.site)

    clipboard = shell.clipboard
    return h(
        "div.row", clipboard.button("COPY PUZZLE", puzzle_link), clipboard.replay_button(record)
    )
