"""The screen of a game.

A hint or the result never covers the board. Where it has no room of its own, it covers the figures,
and only a long hint moves anything.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final

from bytefall.career.arcade.scoring import SCORE, TIME
from bytefall.career.drop.achievements import Achievement
from bytefall.career.shared.settings import Settings
from bytefall.games.arcade.common import Hint
from bytefall.ui.arcade import controls, manuals, nudges
from bytefall.ui.arcade.board_view import board_view
from bytefall.ui.arcade.cards import share_button
from bytefall.ui.arcade.game import FROM_SOLUTION, NEXT_BUTTON, ArcadeGame
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.arcade.layout import game_layout, header, hud, menu_button, waiting
from bytefall.ui.arcade.options import OPTIONS_CARD
from bytefall.ui.arcade.result import game_result
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.medals import Medals
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import result_screen, with_extras
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.clock import clock
from bytefall.ui.widgets.control import REDO_KEY, UNDO_KEY
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h

_LONG_HINT: Final = 230  # characters; a longer one is set smaller
_REDO: Final = "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4"
_CUP: Final = (
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v5M8 20h8"
)


class GameScreen:
    """`leave` goes to the menu. Without `replays`, a replay can only be copied."""

    def __init__(
        self,
        shell: Shell,
        launcher: Launcher,
        leave: Action,
        replays: Replays | None = None,
        medals: Medals | None = None,
        review_button: Callable[[], Child] = lambda: None,
    ) -> None:
        self._medals, self._review_button = medals, review_button
        self._shell, self._launcher, self._leave, self._replays = shell, launcher, leave, replays

    def view(self) -> Node:
        setup, game = self._launcher.setup, self._launcher.game
        assert setup
        return self._playing(game) if game else self._dealing(setup)

    def _dealing(self, setup: Setup) -> Node:
        top = header(self._shell, setup.game, self._leave, setup.label)
        return game_layout(setup.game, top, h("div.arcade-well", waiting("Dealing a puzzle")), None)

    def _playing(self, game: ArcadeGame) -> Node:
        shell, board, controller = self._shell, game.board, game.controller
        kind, challenge = game.setup.game, game.setup.challenge
        ghost = (
            challenge.after(game.session.summary.moves)
            if challenge and challenge.has_ghost
            else None
        )
        daily = controller.origin.daily
        is_late = daily and not daily.counts
        is_earlier = daily and not is_late and daily.day != shell.browser.now.utc_day
        notes = ["earlier daily" if is_earlier else game.setup.label]
        if controller.practice:
            notes.append("challenge" if challenge else "late" if is_late else "practice")
        if controller.shows_result:
            result = game_result(game, notes, shell.browser.now, self._next_steps(game))
            if self._medals:
                result = with_extras(result, controller, self._medals, self._replays)
            if review := self._review_button():
                result = result._replace(extras=[review, result.extras])
            note = result_screen(result, ".arcade-result")
        elif board.hint:
            note = _hint(game, board.hint)
        elif board.nudge:
            note = _advice(game, "Nudge", nudges.words_for(board.nudge))
        else:
            note = _crib(kind.name, tuple(shell.settings.controls.items()))
        top = [
            header(shell, kind, self._leave, *notes),
            hud(board, _figures(game, ghost, self._medals), ghost),
            _status(game, shell.feedback.refusal),
        ]
        bottom = [board.keypad()]
        if not controller.shows_result:
            bottom += [board.zoom.bar(live=True) if board.zoom else None, _toolbar(shell, game)]
        award = game.awards.shown and _award(game.awards.shown)
        return game_layout(kind, top, board_view(board, kind.title), bottom, note, award)

    def _next_steps(self, game: ArcadeGame) -> Node:
        shell, replays, record = self._shell, self._replays, game.session.record
        if game.is_daily and game.setup.daily:
            onward = share_button(shell, game.setup.game, game.setup.daily.day, game.share_text())
            onward |= {"id": NEXT_BUTTON, "data_lit": True}
        else:
            label = "NEW GAME" if game.setup.is_free_play else "PLAY AGAIN"
            again = self._launcher.play_again
            onward = button(label, again, f"#{NEXT_BUTTON}.primary", data_keys="Enter")
        return h(
            "div.arcade-toolbar",
            menu_button(self._leave),
            game.can_undo and _undo_button(game),
            onward,
            replays.links_button(record) if replays else shell.clipboard.replay_button(record),
        )


def _figures(game: ArcadeGame, ghost: Any, medals: Medals | None) -> dict[str, Child]:
    measure, stopwatch = game.setup.game.measure, game.controller.stopwatch
    figures: dict[str, Any] = game.board.figures()
    if ghost and measure is SCORE:
        return figures | {"GHOST": f"{ghost.score:,}"}
    if ghost:
        # The ghost's board would give the answer away, so only how far it had got is shown.
        moves = {"MOVES": game.session.summary.moves} if measure is TIME else {}
        return moves | figures | {"GHOST": f"{game.board.progress(ghost):.0%}"}
    if measure is TIME:
        figures = {"TIME": clock(stopwatch.read(), stopwatch.running)} | figures
    if game.setup.own:
        return figures
    mark = medals.next_mark(game.controller) if medals else None
    return figures | dict([mark or ("BEST", game.best_in_words() or "–")])


def _status(game: ArcadeGame, refusal: str) -> Node:
    if refusal:
        return h("p.arcade-status.refusal", refusal.upper(), key=refusal)
    advice = "" if game.controller.over else game.board.advice()
    if (challenge := game.setup.challenge) and not game.controller.begun:
        advice = f"{challenge.rival}: {challenge.target.words}".upper()
    return h("p.arcade-status", game.news.shown or advice, data_news=bool(game.news.shown))


@cache
def _crib(name: str, chosen_keys: tuple[tuple[str, str], ...]) -> Node:
    """The rules in brief, which only a wide screen has room for."""
    rules = [h("p", rule) for rule in manuals.MANUALS[name].rules]
    keys = facts(manuals.keys_of(GAMES[name], Settings(controls=dict(chosen_keys))))
    return h("aside.arcade-crib.scroller", rules, keys, aria_label="How to play", tabindex=0)


def _award(achievement: Achievement) -> Node:
    words = h("p", h("strong", achievement.name), achievement.task)
    return h(
        "aside.arcade-award", drawing(_CUP), words, aria_label="Achievement", key=achievement.name
    )


def _hint(game: ArcadeGame, hint: Hint) -> Node:
    if hint.from_solution:
        source = h("strong", f"{FROM_SOLUTION.upper()} // ")
        return _advice(game, "Hint", hint.reason, source) | {"data_given_away": True}
    if lesson := game.board.lesson(hint.technique):
        name = hint.technique.upper()
        link = h("button.arcade-technique", name, on_click=lesson, data_keys=controls.LESSON)
        return _advice(game, "Hint", hint.reason, [link, " "])
    return _advice(game, "Hint", hint.reason)


def _advice(game: ArcadeGame, label: str, words: str, lead: Child = None) -> Node:
    return h(
        "section.arcade-hint",
        h("p.scroller", lead, words, tabindex=0),
        icon_button("close", "Close the hint", game.dismiss_hint, data_keys="Escape"),
        aria_label=label,
        key=words,
        data_long=len(words) > _LONG_HINT,
    )


def _undo_button(game: ArcadeGame) -> Node:
    keys = {"data_keys": (controls.UNDO, UNDO_KEY), "data_repeats": True, "data_silent": True}
    return icon_button("undo", "Undo", game.undo, disabled=not game.can_undo, **keys)


def _toolbar(shell: Shell, game: ArcadeGame) -> Node:
    over, hint = game.controller.over, game.board.hint
    redo = button(
        drawing(_REDO),
        game.controller.redo,
        ".square",
        aria_label="Redo",
        title="Redo",
        disabled=not game.controller.can_redo,
        data_keys=(controls.REDO, REDO_KEY),
        data_repeats=True,
        data_silent=True,
    )
    if hint and hint.moves:
        label, action = "APPLY", game.follow_hint
    else:
        label, action = "HINT", game.ask_for_hint
    lit = game.controller.thinking or bool(hint)
    options = partial(shell.router.open_card, OPTIONS_CARD)
    nudge = button(
        "NUDGE",
        partial(game.ask_for_hint, only_where=True),
        ".accent.arcade-nudge",
        data_keys=controls.NUDGE,
        data_quick=True,
        data_lit=bool(game.board.nudge),
        disabled=over,
    )
    return h(
        "div.arcade-toolbar",
        game.setup.game.can_undo and [_undo_button(game), redo],
        not over and game.board.tools(),
        game.setup.game.is_logic and nudge,
        button(
            [icon("hint"), label],
            action,
            ".accent",
            data_keys=controls.HINT,
            data_quick=label == "APPLY",  # a double tap on HINT must not play the step unread
            data_lit=lit,
            disabled=over,
        ),
        icon_button(
            "restart",
            "New game, start over or share",
            options,
            data_keys=controls.OPTIONS,
            disabled=over,
        ),
    )
