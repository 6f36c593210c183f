"""A game's clocks. They all read one stopwatch, so they stop together and never catch up."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from bytefall.games.drop import moves
from bytefall.games.drop.events import Event, PatchApplied, PopupClosed, PopupOpened
from bytefall.games.drop.infections import MOST_POPUPS, POPUP_REST_MS
from bytefall.games.drop.patches import LOOKAHEAD_SECONDS
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.hud import HURRY_MS, TimeLeft
from bytefall.ui.drop.game.base import BoardGame

_TIMER: Final = "game-clock"
_HURRY: Final = "hurry"  # an alarm that is no move


class Clocks:
    def __init__(self, game: BoardGame[State, Event], lookahead_from_ms: int) -> None:
        self._game = game
        self._browser = game.shell.browser
        self._watch = game.controller.stopwatch
        self._lookahead_from = lookahead_from_ms
        self._popup_due = self._watch.read() + game.state.popup_wait_ms
        self._alarm: tuple[int, str] | None = None

    @property
    def running(self) -> bool:
        return self._watch.running

    def time_left(self) -> TimeLeft | None:
        """None in a mode with no time limit."""
        seconds = self._game.state.seconds
        return TimeLeft(max(0, seconds * 1000 - self.read()), self.running) if seconds else None

    def read(self) -> int:
        """The ms played since the first drop."""
        return self._watch.read()

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case PatchApplied("LOOKAHEAD"):
                    self._lookahead_from = self.read()
                case PopupOpened():
                    self._popup_due = self.read() + self._game.state.popup_wait_ms
                case PopupClosed():
                    self._popup_due = max(self._popup_due, self.read() + POPUP_REST_MS)

    def set_alarm(self) -> None:
        """For the next timed move, if the stopwatch is running."""
        alarm = min(self._timed_moves(), default=None) if self.running else None
        if alarm != self._alarm:
            self._set(alarm)

    def cancel(self) -> None:
        self._set(None)

    def _timed_moves(self) -> list[tuple[int, str]]:
        """Each move that waits on time, after the reading at which it falls due."""
        state, due = self._game.state, []
        if limit := state.seconds * 1000:
            hurried = self.read() >= limit - HURRY_MS
            due.append((limit, moves.TIME_UP) if hurried else (limit - HURRY_MS, _HURRY))
        if "LOOKAHEAD" in state.working:
            due.append((self._lookahead_from + LOOKAHEAD_SECONDS * 1000, moves.LOOKAHEAD_OVER))
        if state.infection("SCAREWARE") and len(state.popups) < MOST_POPUPS:
            due.append((self._popup_due, moves.POP_UP))
        return due

    def _set(self, alarm: tuple[int, str] | None) -> None:
        self._alarm = alarm
        if alarm is None:
            self._browser.cancel(_TIMER)
        else:
            due, move = alarm
            self._browser.after(_TIMER, max(1, due - self.read()), partial(self._ring, move))

    def _ring(self, move: str) -> None:
        self._alarm = None
        if move != _HURRY:
            self._game.play(move)
            return
        self.set_alarm()
        if (left := self.time_left()) and left.ms <= HURRY_MS:
            self._browser.sound.play("warn", 7)
            self._browser.say(f"{HURRY_MS // 1000} seconds left.")
