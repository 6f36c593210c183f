"""A daily being played: an official try while one is left, and practice after that."""

from typing import TYPE_CHECKING

from bytefall.career.drop import dailies, runs
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.events import Event
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.state import State
from bytefall.kit.errors import BadInput
from bytefall.play.dailies import Daily, at_link
from bytefall.ui.drop.modes.daily.panel import DAILY_TAB
from bytefall.ui.drop.modes.daily.view import DailyTrim
from bytefall.ui.drop.game.solo import DropSession
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.solo import new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def read_daily(page: "DropPage", parts: list[str]) -> tuple[DailyName, Daily]:
    """`parts` is the end of its link."""
    name = next((name for name in DAILIES if [name] == parts[:1]), None)
    if name is None:
        raise BadInput(f"a daily's link is #play/daily/ and one of {', '.join(DAILIES)}")
    games = {} if page.previewing else page.save.games
    return name, at_link(games, name, parts[1:], page.browser.now.utc_day)


def daily_table(page: "DropPage", name: DailyName, daily: Daily) -> "DailyTable":
    if MODES[DAILIES[name]].puzzle:
        from bytefall.ui.drop.modes.daily.puzzle import DailyPuzzleTable

        return DailyPuzzleTable(page, name, daily)
    return DailyTable(page, name, daily)


class DailyTable(Table):
    def __init__(self, page: "DropPage", name: DailyName, daily: Daily) -> None:
        self.name, self.daily, self.day = name, daily, daily.day
        self._counts = daily.counts and not page.previewing
        self.briefed = name in page.profile.dailies
        super().__init__(page, page.slot_of(daily.slot), self._deal_the_days)
        self.trim = DailyTrim(self)

    @property
    def is_todays(self) -> bool:
        return self.day == self.page.browser.now.utc_day

    @property
    def attempt(self) -> int:
        """Which try this is, from 1. Practice counts as one more than there are."""
        profile = self.page.profile
        if self.practice:
            return OFFICIAL_TRIES + 1
        if self.state.drops and (result := dailies.result_of(profile, self.name, self.day)):
            return result.tries
        return dailies.next_try(profile, self.name, self.day) or 1

    def quit(self) -> None:
        super().quit()
        self._pick_on_the_menu()

    def settle(self) -> None:
        self.briefed |= self.state.drops > 0
        if self.state.drops:
            self._pick_on_the_menu()
        super().settle()

    def _pick_on_the_menu(self) -> None:
        """A link may have led here, and the menu must offer this game when the player is back."""
        page = self.page
        if page.tab(DAILY_TAB, "") != self.name:
            page.pick_tab(DAILY_TAB, self.name)
        page.pick_mode("daily")

    def _deal_the_days(self) -> DropSession:
        page = self.page
        official = self._counts and dailies.next_try(page.profile, self.name, self.day) is not None
        return new_session(*page.daily_desk.deal(self.name, self.day), practice=not official)

    def _account(self, before: State, events: tuple[Event, ...], ms: int) -> runs.Outcome:
        profile, now = self.page.profile, self.page.browser.now
        return dailies.after_move(profile, self.name, self.day, before, self.state, events, now, ms)
