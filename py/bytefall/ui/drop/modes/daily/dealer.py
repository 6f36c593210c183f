"""Hands out the dailies, and makes today's puzzle ready while the menu shows."""

from typing import Final

from bytefall.games.drop.dailies import DailyName, daily_game
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import daily_seed
from bytefall.kit.work import finish
from bytefall.ui.shell.browser import Browser

_TIMER: Final = "daily-puzzle"


class Dealer:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._dealt: dict[str, Settings] = {}  # by seed

    def deal(self, name: DailyName, day: int) -> tuple[Settings, str]:
        """Its settings and its seed. A puzzle that the menu has not made ready is made now."""
        seed = daily_seed(day, name)
        if seed not in self._dealt:
            self._keep(finish(daily_game(day, name)))
        return self._dealt[seed], seed

    def prepare(self) -> None:
        browser = self._browser
        day = browser.now.utc_day
        if daily_seed(day, "puzzle") not in self._dealt and not browser.waiting_on(_TIMER):
            browser.work(_TIMER, daily_game(day, "puzzle"), self._prepared)

    def _prepared(self, game: tuple[Settings, str]) -> None:
        self._keep(game)
        self.prepare()  # the date may have changed meanwhile

    def _keep(self, game: tuple[Settings, str]) -> None:
        settings, seed = game
        self._dealt[seed] = settings
