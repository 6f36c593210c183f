"""Keeps the match's time: the count-in, the charges and both drop timers, by one stopwatch."""

from functools import partial
from typing import Any, Final

from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.moves import LATEST_MS, at
from bytefall.games.drop.versus.pacing import Settled, drop_time_left_ms, next_due
from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.ui.drop.modes.two_players.boards import Boards
from bytefall.ui.drop.modes.two_players.words import NAMES
from bytefall.ui.drop.modes.versus.referee import COUNT_FROM, COUNT_MS, HURRY_MS, Fuse
from bytefall.ui.game.controller import GameController
from bytefall.ui.shell.browser import Browser

_COUNT, _DUE = "two-players-count", "two-players-due"
_HURRY: Final = {side: f"two-players-hurry-{side}" for side in SIDES}


class Timekeeper:
    """It is the source of every move that neither player makes."""

    def __init__(
        self,
        browser: Browser,
        controller: GameController[Match, MatchEvent, Any],
        boards: Boards,
    ) -> None:
        self._browser, self._controller, self._boards = browser, controller, boards
        self._watch = controller.stopwatch
        self.count = COUNT_FROM  # 0 while play is on
        self.fuses = dict.fromkeys(SIDES, Fuse(self._match.level.drop_ms))
        self._settled_ms = dict.fromkeys(SIDES, self._watch.read())

    @property
    def _match(self) -> Match:
        return self._controller.state

    @property
    def _settled(self) -> Settled:
        return Settled(*self._settled_ms.values())

    def timed(self, move: str) -> str:
        return at(move, self._watch.read())

    def keep_time(self) -> None:
        """Sets an alarm for what falls due next."""
        if not (self._controller.in_play and self._controller.takes_moves):
            return
        if not self.count:
            self._watch.start()
            for side in SIDES:
                self._tend_fuse(side)
            self._set_alarm()
        elif not self._browser.waiting_on(_COUNT):
            self._browser.after(_COUNT, COUNT_MS, self._count_down)

    def stop(self) -> None:
        """Every stop ends in a count-in, or whoever pressed RESUME would have a head start."""
        for timer in (_COUNT, _DUE, *_HURRY.values()):
            self._browser.cancel(timer)
        self.count = COUNT_FROM
        self.fuses = {side: Fuse(self._time_left(side)) for side in SIDES}

    def _count_down(self) -> None:
        self.count -= 1
        self._browser.sound.play("tick" if self.count else "arm")
        if not self.count:
            bits = (f"{NAMES[side]} has {self._match.side(side).game.queue[0]}." for side in SIDES)
            self._browser.say(f"Go. {' '.join(bits)}")
        self.keep_time()

    def _tend_fuse(self, side: SideName) -> None:
        """It stands full while that board's animation plays, and burns from then on."""
        now = self._watch.read()
        if self._boards.of[side].busy:
            self._settled_ms[side] = LATEST_MS
            self.fuses[side] = Fuse(self._match.level.drop_ms)
            self._browser.cancel(_HURRY[side])
        elif self.fuses[side].lit_at is None:
            self._settled_ms[side] = min(self._settled_ms[side], now)
            left_ms = self._time_left(side)
            self.fuses[side] = Fuse(left_ms, now)
            if left_ms > HURRY_MS:
                self._browser.after(_HURRY[side], left_ms - HURRY_MS, partial(self._hurry, side))

    def _time_left(self, side: SideName) -> int:
        return drop_time_left_ms(self._match, self._watch.read(), self._settled, side)

    def _hurry(self, side: SideName) -> None:
        self._browser.sound.play("tick", 7)
        self._browser.say(f"{NAMES[side]}: {HURRY_MS // 1000} seconds.")
        self._browser.keep_view()

    def _set_alarm(self) -> None:
        if due := next_due(self._match, self._watch.read(), self._settled):
            self._browser.after(_DUE, max(1, due.wait_ms), self._ring)

    def _ring(self) -> None:
        due = next_due(self._match, self._watch.read(), self._settled)
        if due and due.move and not due.wait_ms:
            self._controller.make(self.timed(due.move))
        else:
            self._set_alarm()
