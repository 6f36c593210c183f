"""The seed, the size of a trial and the time for a move. A backup may have brought in any value."""

from typing import Final

from bytefall.career.workshop.save import Workbench
from bytefall.play.record import is_seed, seeds
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.career import Career

MOVE_SECONDS: Final = (2, 10, 60)
TRIAL_GAMES: Final = (10, 30, 100)


class Options:
    def __init__(self, browser: Browser, career: Career[Workbench]) -> None:
        self._browser, self._career = browser, career

    @property
    def move_seconds(self) -> int:
        seconds = self._career.now.move_seconds
        return seconds if seconds in MOVE_SECONDS else Workbench().move_seconds

    @property
    def trial_games(self) -> int:
        games = self._career.now.trial_games
        return games if games in TRIAL_GAMES else Workbench().trial_games

    def seed(self) -> str:
        """Draws one and keeps it, if the player has set none."""
        if not is_seed(self._career.now.seed):
            self._career.update(seed=self._browser.new_seed()[:6])
        return self._career.now.seed

    def trial_seeds(self) -> list[str]:
        return list(seeds(self.seed(), self.trial_games))

    def seed_after(self, seed: str) -> str:
        """The next of a trial's seeds, and after the last, the first."""
        series = self.trial_seeds()
        return series[(series.index(seed) + 1) % len(series) if seed in series else 0]
