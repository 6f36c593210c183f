"""The DAILY PUZZLE being played: four official tries, and free hints from the third."""

from typing import TYPE_CHECKING

from bytefall.games.drop.dailies import OFFICIAL_TRIES, DailyName
from bytefall.games.drop.puzzles.hints import FIRST_TRY_WITH_HINTS, daily_hint, daily_hints_left
from bytefall.play.dailies import Daily
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.controls import HINT, RETRY
from bytefall.ui.drop.modes.daily.game import DailyTable
from bytefall.ui.drop.modes.daily.view import DailyTrim
from bytefall.ui.drop.modes.puzzle.hints import Hinter
from bytefall.ui.drop.modes.puzzle.hints import hint_layer
from bytefall.ui.drop.modes.puzzle.view import goal
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class DailyPuzzleTable(DailyTable):
    def __init__(self, page: "DropPage", name: DailyName, daily: Daily) -> None:
        super().__init__(page, name, daily)
        self.hinter = Hinter(self)
        self.trim = DailyPuzzleTrim(self)

    @property
    def hints_left(self) -> int:
        return daily_hints_left(self.state, self.attempt)

    def hint(self) -> None:
        if self.attempt < FIRST_TRY_WITH_HINTS:
            self.page.refuse(f"HINTS COME WITH TRY {FIRST_TRY_WITH_HINTS}")
        elif not self.hints_left:
            self.page.refuse("NO HINT IS LEFT" if self.state.hints_used else "ONE BIT, SO NO HINT")
        elif not self.hinter.thinking:
            self.hinter.ask(daily_hint(self.state, self.attempt, self.session.record.seed))

    def retry(self) -> None:
        if self.practice or self.page.confirmed("retry"):
            self.restart()

    def restart(self) -> None:
        if self._hinted_before_dropping:
            self.resume()
        else:
            super().restart()

    def quit(self) -> None:
        super().quit()
        if self._hinted_before_dropping:
            self.page.save.keep(self.slot, self.session)

    @property
    def _hinted_before_dropping(self) -> bool:
        """Such a try is not spent yet, so starting it afresh would renew its hints for nothing."""
        state = self.state
        return state.hints_used > 0 and self.is_todays and not (state.drops or self.practice)

    def settle(self) -> None:
        super().settle()
        self.hinter.settle()

    def leave(self) -> None:
        super().leave()
        self.hinter.cancel()


class DailyPuzzleTrim(DailyTrim[DailyPuzzleTable]):
    def title(self) -> tuple[str, ...]:
        table, title = self.table, super().title()
        counted = table.is_todays and not table.practice
        return (*title, f"TRY {table.attempt}/{OFFICIAL_TRIES}") if counted else title

    def controls(self) -> Child:
        table = self.table
        asking = table.page.confirming == "retry"
        return h(
            "div.bottom-row.aids",
            button(
                [emblem("HINT"), f"HINT ×{table.hints_left}"],
                table.hint,
                ".aid",
                aria_disabled=not table.hints_left or None,
                disabled=not table.takes_drops,
                data_keys=HINT,
            ),
            button(
                "CONFIRM?" if asking else "RETRY",
                table.retry,
                ".aid",
                disabled=not (table.takes_drops and table.state.drops),
                data_asking=asking,
                data_keys=RETRY,
            ),
        )

    def overlay(self) -> Child:
        return [hint_layer(self.table.state), super().overlay()]

    def advice(self) -> str:
        if self.table.page.confirming == "retry":
            return "RETRY ENDS THIS OFFICIAL TRY"
        return "SEARCHING..." if self.table.hinter.thinking else goal(self.table.state)

    def verdict(self) -> str:
        return f"OFFICIAL // TRY {self.table.attempt} OF {OFFICIAL_TRIES}"
