"""Which night or day of a holiday a date is."""

from datetime import date
from typing import Final

# The month and day of the evening when the first candle is lit.
_HANUKKAH: Final = {
    2025: (12, 14), 2026: (12, 4), 2027: (12, 24), 2028: (12, 12), 2029: (12, 1), 2030: (12, 20),
    2031: (12, 9), 2032: (11, 27), 2033: (12, 16), 2034: (12, 6), 2035: (12, 25),
}  # fmt: skip


def coming_year(day: date) -> int:
    """The new year that is being celebrated: in January, this one."""
    return day.year + (day.month > 1)


def hanukkah_night(day: date) -> int:
    """From 1 to 8, or 0 outside it."""
    year = coming_year(day) - 1
    return _counted_from(date(year, *_HANUKKAH[year]), day, 8) if year in _HANUKKAH else 0


def kwanzaa_day(day: date) -> int:
    """From 1 to 7, or 0 outside it."""
    return _counted_from(date(coming_year(day) - 1, 12, 26), day, 7)


def _counted_from(first: date, day: date, length: int) -> int:
    number = (day - first).days + 1
    return number if 1 <= number <= length else 0
