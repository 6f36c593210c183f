"""What each season sounds like."""

from typing import Final, NamedTuple

from bytefall.kit.seasons import Season

ALL_YEAR: Final = "D"  # the letter of the styles that belong to no season


class SeasonalSound(NamedTuple):
    letter: str  # starts the codes of its songs
    effects: str = ""  # the set that the SEASONAL theme puts on


SEASONS: Final[dict[Season, SeasonalSound]] = {
    "FROST": SeasonalSound("F", "ICICLE"),
    "VALENTINE'S": SeasonalSound("V", "SWEETHEART"),
    "SPRING": SeasonalSound("S", "BIRDSONG"),
    "SUMMER": SeasonalSound("U", "ISLAND"),
    "SEPTEMBER": SeasonalSound("A", "SCHOOLYARD"),
    "OCTOBER": SeasonalSound("H", "HAUNTED"),
    "NOVEMBER": SeasonalSound("N"),
    "DECEMBER": SeasonalSound("W"),
}
LETTERS: Final = sorted([ALL_YEAR, *(season.letter for season in SEASONS.values())])
