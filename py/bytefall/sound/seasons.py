"""The musical year."""

from typing import Final, NamedTuple

from bytefall.kit.calendar import date_of


class Season(NamedTuple):
    name: str
    effects: str = ""  # the set of effects that the SEASONAL theme puts on


ALL_YEAR: Final = "D"

# By the letter that starts a song's code.
SEASONS: Final = {
    ALL_YEAR: Season("ALL YEAR"),
    "F": Season("FROST", "ICICLE"),
    "V": Season("VALENTINE'S", "SWEETHEART"),
    "S": Season("SPRING", "BIRDSONG"),
    "U": Season("SUMMER", "ISLAND"),
    "A": Season("SEPTEMBER", "SCHOOLYARD"),
    "H": Season("HALLOWEEN", "HAUNTED"),
    "N": Season("NOVEMBER"),
    "W": Season("WINTER"),
}

_STARTS: Final = {
    (1, 1): "W", (1, 7): "F", (2, 7): "V", (2, 15): "F", (3, 1): "S", (6, 1): "U", (9, 1): "A",
    (10, 1): "H", (11, 1): "N", (12, 1): "W",
}  # fmt: skip


def season_on(day: int) -> str:
    today = date_of(day)
    return _STARTS[max(start for start in _STARTS if start <= (today.month, today.day))]
