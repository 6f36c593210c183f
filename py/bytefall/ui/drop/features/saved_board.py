"""Records the board of the game last played, for the glue to show at once on the next visit.

A move costs only a note of its view. The recording is made when play rests or the tab is hidden.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.career.today.under_way import games_under_way
from bytefall.games.drop.state import State
from bytefall.kit.calendar import DAY_MS
from bytefall.play.origin import Origin
from bytefall.play.record import Record
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.canvas import aim_at
from bytefall.ui.drop.board.patterns import WELL, choosing
from bytefall.ui.drop.board.signs import junk_of
from bytefall.ui.drop.board.sprites import Sprites
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.game.events import GameChanged, GameOpened
from bytefall.ui.shell.events import SettingsChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.place import Place, place_text
from bytefall.ui.shell.recording import (
    KEPT,
    Answer,
    Answers,
    Call,
    Playback,
    Recording,
    Step,
    name_controls,
    position_of,
    pressing,
)
from bytefall.ui.widgets.nodes import Node, h

REST_MS: Final = 2000
_TIMER: Final = "saved-board"
_LONGEST_FRAGMENT: Final = 200


class Sight(NamedTuple):
    """The game screen as it stood, at rest and with nothing over it."""

    view: Node
    place: Place
    origin: Origin
    record: Record
    state: State


class SavedBoard:
    def __init__(self, launcher: Launcher, start: Callable[[], Node], game: Callable[[], Node]):
        self._launcher, self._shell = launcher, launcher.shell
        self._start_screen, self._game_screen = start, game
        self._sight: Sight | None = None

    def feature(self) -> Feature:
        listeners = {
            VisibilityChanged: lambda _: self._keep_if_hidden(),
            SettingsChanged: lambda _: self._forget(),
            **on_any(self._keep_later, GameOpened, GameChanged),
        }
        return Feature(listeners=listeners, overlay=self._note)

    def _forget(self) -> None:
        self._sight = None

    def _game_to_show(self) -> SoloGame | None:
        """Not one with a clock, which must run while its board shows, nor one that opens late."""
        router, opened = self._shell.router, self._launcher.current
        if not opened or router.screen != "game" or router.place.cards:
            return None
        game = opened.game
        opens_late = game.controller.origin.challenge or game.state.key is not None
        is_long = len(router.place.fragment) > _LONGEST_FRAGMENT
        goes_on = game.under_way and not game.controller.closed
        return game if goes_on and not (game.time_matters or opens_late or is_long) else None

    def _note(self, view: Node) -> Node:
        game, shell = self._game_to_show(), self._shell
        if game and not (game.busy or shell.alerts.messages or shell.feedback.refusal):
            origin, record = game.controller.origin, game.controller.session.record
            self._sight = Sight(view, shell.router.place, origin, record, game.state)
        return view

    def _keep_later(self) -> None:
        if self._game_to_show():
            self._shell.browser.after(_TIMER, REST_MS, self._keep_at_rest)

    def _keep_at_rest(self) -> None:
        self._shell.browser.keep_view()
        self._keep()

    def _keep_if_hidden(self) -> None:
        if self._shell.visible:
            return
        if (game := self._game_to_show()) and game.busy:
            game.board.skip_to(game.state)
            self._note(h("div.page", self._game_screen()))
        self._shell.browser.cancel(_TIMER)
        self._keep()

    def _keep(self) -> None:
        sight, career, browser = self._sight, self._launcher.career, self._shell.browser
        is_as_stored = not (career.save.obstacle or career.save.is_behind)
        if not sight or career.previewing or not is_as_stored:
            return
        saved = career.save.games.get(sight.origin.slot)
        if saved and not saved.over and saved.record == sight.record:
            # A daily's link opens another game tomorrow.
            midnight = (browser.now.utc_day + 1) * DAY_MS
            Playback(browser).keep(self._recording(sight), midnight if sight.origin.daily else None)

    def _recording(self, sight: Sight) -> Recording:
        launcher = self._launcher
        entrances: dict[str, Answer] = {way: {"to": "board"} for way in self._ways_in(sight)}
        steps = {"board": self._board_step(sight)}
        mode = launcher.last_mode_under_way
        if mode and launcher.career.slot_of(mode) == sight.origin.slot:
            view, _ = name_controls(h("div.page", self._start_screen()))
            entrances[""] = {"to": "start"}
            steps["start"] = {
                "position": position_of("start"),
                "calls": [("view", "render", view)],
                "answers": [([pressing("#resume")], {"to": "board"}), ([pressing()], KEPT)],
            }
        return {"entrances": entrances, "steps": steps}

    def _ways_in(self, sight: Sight) -> list[str]:
        """A refresh, the game's own link, and CONTINUE."""
        save = self._launcher.career.save
        ways = [place_text(sight.place, self._shell.router.first_screen), sight.place.fragment]
        if sight.origin.slot == next(reversed(save.games)):
            ways += [game.link.partition("#")[2] for game in games_under_way(save)[:1]]
        return [way for way in ways if way]

    def _board_step(self, sight: Sight) -> Step:
        """A chosen column holds the bit over it until Python drops it."""
        size = len(sight.state.board)
        answers: Answers = []
        confirming = self._shell.settings.confirm_drops
        for column in range(size):
            # Where a drop takes two taps, Python must hear them all.
            aimed: Answer = {"calls": [_aim(sight.state, column)], "waits": not confirming}
            answers.append((choosing(column, size, self._shell.settings), aimed))
        answers += [
            ([pressing(WELL)], {}),
            ([pressing()], {"calls": [_aim(sight.state, None)], "waits": True}),
        ]
        position = position_of("game", record=sight.record)
        return {"position": position, "calls": _calls_to_show(sight), "answers": answers}


def _aim(state: State, column: int | None) -> Call:
    return "stage", "apply", "board", aim_at(state, column).steps


def _calls_to_show(sight: Sight) -> list[Call]:
    state, size = sight.state, len(sight.state.board)
    scene = Sprites(state.board, False, junk_of(state)).take_timeline().steps
    return [
        ("view", "render", name_controls(sight.view)[0]),
        ("stage", "show", "board", (size, looks.scene_height(size)), scene),
    ]
