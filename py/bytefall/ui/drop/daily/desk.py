"""Hands out the day's games, and clears away those of days gone by."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop import dailies
from bytefall.games.drop.dailies import DAILIES, DailyName, daily_game
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import daily_seed
from bytefall.kit.work import finish

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_TIMER: Final = "daily-puzzle"


def link_to(name: DailyName) -> str:
    return f"play/daily/{name}"


class Desk:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._dealt: dict[str, Settings] = {}  # by seed

    def todays(self, name: DailyName) -> tuple[Settings, str]:
        """Its settings and its seed. A puzzle that the menu has not made ready is made now."""
        day = self._page.browser.now.utc_day
        seed = daily_seed(day, name)
        if seed not in self._dealt:
            self._keep(finish(daily_game(day, name)))
        return self._dealt[seed], seed

    def clear_stale(self, name: DailyName) -> None:
        """Of an earlier day's games, only an official try begun yesterday can be carried on."""
        page, today = self._page, self._page.browser.now.utc_day
        slot = page.slot_of(link_to(name))
        if saved := page.save.games.get(slot):
            seed = saved.record.seed
            held_over = seed == daily_seed(today - 1, name) and seed in page.profile.runs
            if seed != daily_seed(today, name) and not held_over:
                page.give_up(slot)

    def settle(self) -> None:
        page, browser = self._page, self._page.browser
        page.profile = dailies.turn_over(page.profile, browser.now)
        if page.place.screen != "menu" or page.mode_name != "daily":
            return
        for name in DAILIES:
            self.clear_stale(name)
        day = browser.now.utc_day
        if daily_seed(day, "puzzle") not in self._dealt and not browser.waiting_on(_TIMER):
            browser.work(_TIMER, daily_game(day, "puzzle"), self._keep)

    def _keep(self, game: tuple[Settings, str]) -> None:
        settings, seed = game
        self._dealt[seed] = settings
