"""The four daily games. Each is fixed by the UTC day alone."""

from typing import Final, Literal

from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.modes import MODES, ModeName
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import daily_seed
from bytefall.kit.work import Work

DailyName = Literal["decrypt", "puzzle", "blitz", "breach"]

DAILIES: Final[dict[DailyName, ModeName]] = {
    "decrypt": "daily-decrypt",
    "puzzle": "daily-puzzle",
    "blitz": "daily-blitz",
    "breach": "breach",
}
OFFICIAL_TRIES: Final = 4  # at the puzzle


def official_tries(name: DailyName) -> int:
    return OFFICIAL_TRIES if MODES[DAILIES[name]].puzzle else 1


def daily_game(day: int, name: DailyName) -> Work[tuple[Settings, str]]:
    """The settings and the seed. Only the puzzle takes any time."""
    mode, seed = DAILIES[name], daily_seed(day, name)
    if MODES[mode].puzzle:
        # Imported late: the other three dailies need no generator.
        from bytefall.games.drop.puzzles.daily import daily_puzzle

        setup = yield from daily_puzzle(day)
        return Settings(mode=mode, setup=setup), seed
    return Settings(mode=mode, loadout=STANDARD_FIVE), seed
