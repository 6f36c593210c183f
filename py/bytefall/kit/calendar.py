"""Moments and days. The time always comes from outside, so everything here is pure."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

DAY_MS = 86_400_000
_MINUTE_MS = 60_000
_LAST_DAY = 2_900_000  # a little short of the last that `date` can hold
_EPOCH = date(1970, 1, 1)

# Runs of days, first and last, earliest run first. Whatever comes once a day keeps these, and not
# just the latest, so that a clock that jumps and is put right neither repeats a day nor bars one.
Days = tuple[tuple[int, int], ...]


class Moment(NamedTuple):
    epoch_ms: int
    minutes_east: int = 0  # the local zone's offset from UTC

    @property
    def utc_day(self) -> int:
        """Days since 1970, in UTC: the same for everyone."""
        return self.epoch_ms // DAY_MS

    @property
    def local_day(self) -> int:
        return self._local_ms // DAY_MS

    @property
    def local_time(self) -> str:
        hours, minutes = divmod(self._local_ms % DAY_MS // _MINUTE_MS, 60)
        return f"{hours:02}:{minutes:02}"

    @property
    def _local_ms(self) -> int:
        return self.epoch_ms + self.minutes_east * _MINUTE_MS


def date_of(day: int) -> date:
    """A backup may hold any number; a date may not."""
    return _EPOCH + timedelta(days=max(0, min(day, _LAST_DAY)))


def day_of(written: str) -> int:
    """Raises ValueError unless it is a date such as 2026-06-01."""
    return (date.fromisoformat(written) - _EPOCH).days


def run_length(days: Days, day: int) -> int:
    """The length of the run that includes `day`, or 0."""
    return next((last - first + 1 for first, last in days if first <= day <= last), 0)


def days_in(days: Days, most: int) -> list[int]:
    """The latest first."""
    each = (day for first, last in reversed(days) for day in range(last, first - 1, -1))
    return list(islice(each, most))


def runs_of(days: Iterable[int]) -> Days:
    return merged((day, day) for day in days)


def with_day(days: Days, day: int) -> Days:
    return merged((*days, (day, day)))


def merged(pieces: Iterable[tuple[int, int]]) -> Days:
    runs: list[tuple[int, int]] = []
    for first, last in sorted(pieces):
        if runs and first <= runs[-1][1] + 1:
            runs[-1] = runs[-1][0], max(last, runs[-1][1])
        else:
            runs.append((first, last))
    return tuple(runs)


def when(moment: Moment) -> str:
    """By the clock of the place where it happened."""
    return f"{date_of(moment.local_day)} {moment.local_time}"


def daily_seed(day: int, game: str) -> str:
    """The seed that everyone plays in `game` on a UTC day."""
    return f"daily{game}{date_of(day).isoformat().replace('-', '')}"


def day_of_seed(seed: str) -> int:
    """The reverse of `daily_seed`. Raises ValueError for any other seed."""
    return day_of(seed[-len("YYYYMMDD") :])


def duration(ms: int) -> str:
    """A length of time as 4:07, or 1:04:07 from an hour up."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
