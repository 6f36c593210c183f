"""The 33 stages in order, counted from 1, and their passcodes."""

from typing import Final

from bytefall.games.bloxorz.stages.lessons import LESSONS
from bytefall.games.bloxorz.stages.trials import TRIALS
from bytefall.games.bloxorz.state import Settings
from bytefall.kit.codes import tidy

CAMPAIGN: Final = LESSONS + TRIALS

_MASK: Final = 2**32 - 1


def campaign_settings(number: int) -> Settings:
    stage, par, _ = CAMPAIGN[number - 1]
    return Settings(stage, "campaign", number, par)


def passcode(number: int) -> int:
    """Six digits, from the mixing step of the mulberry32 generator."""
    mixed = (number + 0x6D2B79F5) & _MASK
    mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _MASK
    mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
    return 100_000 + (mixed ^ mixed >> 14) % 900_000


def number_for_passcode(typed: str) -> int | None:
    """The stage that a passcode opens. Spaces and dashes among the digits do no harm."""
    digits = tidy(typed).replace("-", "")
    numbers = range(1, len(CAMPAIGN) + 1)
    return next((number for number in numbers if str(passcode(number)) == digits), None)
