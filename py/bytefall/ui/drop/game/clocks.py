"""A game's clocks. They all read one stopwatch, so they stop together and never catch up."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.drop import moves
from bytefall.games.drop.events import Event, PatchApplied, PopupClosed, PopupOpened
from bytefall.games.drop.infections import MOST_POPUPS, POPUP_REST_MS
from bytefall.games.drop.patches import LOOKAHEAD_SECONDS
from bytefall.ui.game.stopwatch import Stopwatch

if TYPE_CHECKING:
    from bytefall.ui.drop.game.solo import Table

HURRY_MS: Final = 10_000
_TIMER: Final = "game-clock"
_HURRY: Final = "hurry"  # an alarm that is no move


class Clocks:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._browser = table.page.browser
        self._watch = Stopwatch(self._browser, table.session)
        run = table.page.profile.runs.get(table.session.record.seed)
        self._lookahead_from = run.lookahead_from_ms if run else 0
        self._popup_due = table.session.elapsed_ms + table.state.popup_wait_ms
        self._alarm: tuple[int, str] | None = None

    @property
    def running(self) -> bool:
        return self._watch.running

    def ms_left(self) -> int | None:
        """None in a mode with no time limit."""
        seconds = self._table.state.seconds
        return max(0, seconds * 1000 - self.read()) if seconds else None

    def read(self) -> int:
        """The ms played since the first drop."""
        return self._watch.read()

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case PatchApplied("LOOKAHEAD"):
                    self._lookahead_from = self.read()
                case PopupOpened():
                    self._popup_due = self.read() + self._table.state.popup_wait_ms
                case PopupClosed():
                    self._popup_due = max(self._popup_due, self.read() + POPUP_REST_MS)

    def keep_time(self) -> None:
        """Runs or stops the clocks to suit the page, and sets an alarm for the next timed move."""
        table = self._table
        if not (table.page.in_view and table.takes_drops and table.state.drops):
            self.stop()
            return
        self._watch.start()
        alarm = min(self._timed_moves(), default=None)
        if alarm != self._alarm:
            self._set(alarm)

    def stop(self) -> None:
        table, was_running = self._table, self.running
        self._watch.stop()
        # Against a time limit, a reload must not give back the time since the last move.
        if was_running and table.state.seconds and table.slot in table.page.save.games:
            table.page.save.keep(table.slot, table.session)
        self._set(None)

    def _timed_moves(self) -> list[tuple[int, str]]:
        """Each move that waits on time, after the reading at which it falls due."""
        state, due = self._table.state, []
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
            self._table.play(move)
        elif (self.ms_left() or 0) <= HURRY_MS:
            self._table.page.play_sound("warn", 7)
            self._browser.say(f"{HURRY_MS // 1000} seconds left.")
