"""The eight seasons of the year, which the look, the music and the world all follow."""

from typing import Final, Literal

from bytefall.kit.calendar import date_of

Season = Literal[
    "FROST", "VALENTINE'S", "SPRING", "SUMMER", "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER"
]

# By month and day of the month.
STARTS: Final[dict[tuple[int, int], Season]] = {
    (1, 1): "DECEMBER",
    (1, 7): "FROST",
    (2, 7): "VALENTINE'S",
    (2, 15): "FROST",
    (3, 1): "SPRING",
    (6, 1): "SUMMER",
    (9, 1): "SEPTEMBER",
    (10, 1): "OCTOBER",
    (11, 1): "NOVEMBER",
    (12, 1): "DECEMBER",
}


def season_on(day: int) -> Season:
    today = date_of(day)
    return STARTS[max(start for start in STARTS if start <= (today.month, today.day))]
