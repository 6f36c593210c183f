"""Notices a new date: on opening, on return to the tab, and at midnight."""

from typing import TYPE_CHECKING

from bytefall.career.drop import days
from bytefall.kit.calendar import DAY_MS

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class DayWatch:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._dates: tuple[int, int] | None = None

    def check(self) -> None:
        page, browser = self._page, self._page.browser
        now = browser.now
        if not page.visible:
            # A sleeping device holds timers back, so midnight is worked out again on return.
            self._dates = None
        elif self._dates != (now.local_day, now.utc_day) or not page.profile.last_visit:
            self._dates = now.local_day, now.utc_day
            page.profile = days.visit(page.profile, now)
            browser.view_is_current = False
            # The DAILY DROP turns over at the local midnight, and prices at UTC's.
            local_ms = now.epoch_ms + now.minutes_east * 60_000
            wait_ms = DAY_MS - max(now.epoch_ms % DAY_MS, local_ms % DAY_MS)
            browser.after("midnight", wait_ms, self._look_again)

    def _look_again(self) -> None:
        self._dates = None
