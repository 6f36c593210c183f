"""A daily being played: an official try while one is left, and practice after that."""

from typing import TYPE_CHECKING

from bytefall.career.drop import dailies, runs
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName, day_of
from bytefall.games.drop.events import Event
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.state import State
from bytefall.kit.errors import BadInput
from bytefall.ui.drop.daily.desk import link_to
from bytefall.ui.drop.daily.panel import DAILY_TAB
from bytefall.ui.drop.daily.trim import DailyTrim
from bytefall.ui.drop.table import DropSession, Table, new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def read_daily(parts: list[str]) -> DailyName:
    """`parts` is the end of its link."""
    name = next((name for name in DAILIES if [name] == parts), None)
    if name is None:
        raise BadInput(f"a daily's link is #play/daily/ and one of {', '.join(DAILIES)}")
    return name


def daily_table(page: "DropPage", name: DailyName) -> "DailyTable":
    if MODES[DAILIES[name]].puzzle:
        from bytefall.ui.drop.daily.puzzle import DailyPuzzleTable

        return DailyPuzzleTable(page, name)
    return DailyTable(page, name)


class DailyTable(Table):
    def __init__(self, page: "DropPage", name: DailyName) -> None:
        self.name = name
        self.briefed = name in page.profile.dailies
        page.daily_desk.clear_stale(name)
        super().__init__(page, page.slot_of(link_to(name)), self._deal_todays)
        self.trim = DailyTrim(self)

    @property
    def day(self) -> int:
        return day_of(self.session.record.seed)

    @property
    def is_todays(self) -> bool:
        return self.day == self.page.browser.now.utc_day

    @property
    def attempt(self) -> int:
        """Which try this is, from 1. Practice counts as one more than there are."""
        profile = self.page.profile
        if self.practice:
            return OFFICIAL_TRIES + 1
        if self.state.drops:
            return dailies.record_of(profile, self.name).tries
        return dailies.next_try(profile, self.name, self.day) or 1

    def quit(self) -> None:
        super().quit()
        self._pick_on_the_menu()

    def settle(self) -> None:
        if not (self.state.drops or self.is_todays):
            self.restart()
            self.page.browser.view_is_current = False
        self.briefed |= self.state.drops > 0
        if self.state.drops:
            self._pick_on_the_menu()
        super().settle()

    def _pick_on_the_menu(self) -> None:
        """A link may have led here, and the menu must offer this game when the player is back."""
        page = self.page
        if page.tab(DAILY_TAB, "") != self.name:
            page.pick_tab(DAILY_TAB, self.name)
        if not page.game_under_way and page.mode_name != "daily":
            page.profile = page.profile._replace(mode="daily")

    def _deal_todays(self) -> DropSession:
        page = self.page
        spent = dailies.next_try(page.profile, self.name, page.browser.now.utc_day) is None
        return new_session(*page.daily_desk.todays(self.name), practice=spent or page.previewing)

    def _account(self, before: State, events: tuple[Event, ...], ms: int) -> runs.Outcome:
        profile, now = self.page.profile, self.page.browser.now
        return dailies.after_move(profile, self.name, self.day, before, self.state, events, now, ms)
