"""The screen of a game, with its pause card and its result."""

from functools import partial

from bytefall.career.tron.runs import run_of
from bytefall.career.tron.save import Progress
from bytefall.games.tron.engine import obstacle_at
from bytefall.games.tron.field import ahead
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.play.links import code_of
from bytefall.ui.game.medals import Medals
from bytefall.ui.game.pause import PauseMenu, pause_dialog
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import Result, onward_button, result_screen, with_extras
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron import briefing
from bytefall.ui.tron.board.board import board_view
from bytefall.ui.tron.controls import DECIMAL, PAUSE, STEER
from bytefall.ui.tron.feedback import CRASHES
from bytefall.ui.tron.game import TronGame
from bytefall.ui.tron.hud import hud
from bytefall.ui.tron.launcher import Launcher
from bytefall.ui.tron.lettering import lettering, written
from bytefall.ui.widgets.buttons import button, icon_button, key_only
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h
from bytefall.ui.widgets.pad import pad


class GameScreen:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        replays: Replays,
        medals: Medals,
    ) -> None:
        self._medals = medals
        self._shell, self._career, self._launcher, self._replays = shell, career, launcher, replays

    def view(self) -> Node:
        game = self._game
        controller = game.controller
        if controller.over:
            corner = icon_button("back", "Main menu", self._shell.router.back, data_keys="Escape")
        else:
            keys = {"data_keys": ("Escape", PAUSE), "data_silent": True}
            corner = icon_button("pause", "Pause", game.pause, **keys)
        title = f"TronSolitare {game.caption}".strip()
        decimal = self._career.now.decimal
        return screen(
            "game",
            hud(
                corner,
                title,
                game.state,
                decimal,
                game.ghost.state if game.ghost else None,
                self._medals.next_medal(controller),
            ),
            board_view(self._notice(game)),
            key_only(DECIMAL, self._flip_decimal),
            # Even when it is not shown, the pad is what takes the keys.
            h(
                "div.controls",
                pad(game.steer, STEER, disabled=controller.over),
                hidden=not self._career.now.pad,
            ),
            controller.shows_result
            and result_screen(
                with_extras(self._result(game), controller, self._medals, self._replays), ".panel"
            ),
            on_swipe=game.swipe,
            # Notices keep clear of the head.
            data_head_low=game.board.depth_of_head() > 0.6,
        )

    def pause(self) -> Node:
        shell, game = self._shell, self._game
        buttons = [
            confirm_button(shell, "NEW GAME", self._launcher.play_again, ask=game.state.moves > 0),
            shell.clipboard.replay_button(game.controller.session.record),
            button("HOW TO PLAY", partial(shell.router.open_card, "rules")),
            button("SETTINGS", partial(shell.router.open_card, "settings")),
            button("MAIN MENU", partial(shell.router.enter, "title")),
        ]
        return pause_dialog(shell, PauseMenu(buttons, key=PAUSE))

    @property
    def _game(self) -> TronGame:
        assert self._launcher.game
        return self._launcher.game

    def _notice(self, game: TronGame) -> Node | None:
        progress = self._career.now
        if game.count:
            return h("p.notice.count", lettering(str(game.count)), key=game.count)
        if briefing.is_due(progress, game.state):
            return briefing.briefing(game.state, progress.decimal, self._flip_decimal)
        if not game.state.heading:
            return h("p.notice", lettering("STEER TO START"), h("span", "Arrows, swipe or the pad"))
        return None

    def _flip_decimal(self) -> None:
        decimal = not self._career.now.decimal
        self._career.update(decimal=decimal)
        self._game.board.redraw()
        self._shell.browser.say(f"Scores in {'decimal' if decimal else 'hexadecimal'}.")

    def _result(self, game: TronGame) -> Result:
        state, record, replays = game.state, game.controller.session.record, self._replays
        figures = (
            counted(state.score, "point"),
            counted(state.moves, "move"),
            duration(run_of(state).ms),
        )
        ending = "YOU WIN" if state.status == "won" else "CRASH"
        return Result(
            state.status,
            title=[
                lettering(ending),
                " ",
                lettering(written(state.score, self._career.now.decimal)),
            ],
            score=h("p", " · ".join(figures)),
            verdict=" ".join(filter(None, (_cause(state), _standing(game)))),
            onward=onward_button("PLAY AGAIN", self._launcher.play_again, "Enter r"),
            buttons=[
                button("WATCH", lambda: replays.watch(code_of(record))),
                button("RACE IT", lambda: replays.race(code_of(record))),
                replays.links_button(record, "SHARE"),
            ],
        )


def _cause(state: State) -> str:
    if state.status == "won" or not state.heading:
        return ""
    obstacle = obstacle_at(state, ahead(state.head, state.heading))
    share = state.score * 100 // state.settings.win_score
    return f"{CRASHES[obstacle or 'wall']} {share}% of the way."


def _standing(game: TronGame) -> str:
    if challenge := game.setup.origin.challenge:
        return f"{challenge.verdict(game.state)} Its run: {challenge.target.words}."
    if has_cheats(game.state.settings):
        return "Cheats: no record."
    if game.controller.practice:
        return "Practice: no record."
    return game.honour
