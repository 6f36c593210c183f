"""The player's own date and hour, as the world asks about them."""

from datetime import date
from typing import Final, Literal, NamedTuple

from bytefall.kit.calendar import DAY_MS, Moment, date_of
from bytefall.kit.seasons import Season, season_on

Quarter = Literal["winter", "spring", "summer", "autumn"]
Light = Literal["dawn", "day", "dusk", "night"]

_QUARTERS: Final[dict[Season, Quarter]] = {
    "DECEMBER": "winter",
    "FROST": "winter",
    "VALENTINE'S": "winter",
    "SPRING": "spring",
    "SUMMER": "summer",
    "SEPTEMBER": "autumn",
    "OCTOBER": "autumn",
    "NOVEMBER": "autumn",
}


class When(NamedTuple):
    moment: Moment
    day: int
    date: date
    hour: float  # 18.5 is half past six in the evening
    quarter: Quarter


def when_at(moment: Moment, before: When | None = None) -> When:
    """`before` spares working out the date again on the same day."""
    day, ms = divmod(moment.epoch_ms + moment.minutes_east * 60_000, DAY_MS)
    hour = ms / 3_600_000
    if before and before.day == day:
        return When(moment, day, before.date, hour, before.quarter)
    return When(moment, day, date_of(day), hour, _QUARTERS[season_on(day)])
