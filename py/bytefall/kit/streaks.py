"""Dailies played day after day.

The dailies turn over by UTC, but people live by their own calendar. Someone who plays every evening
skips a UTC day when the clocks change, so a streak holds if the days follow on in either.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bytefall.kit.calendar import Days, Moment, merged, run_length, with_day

_FURTHEST_APART: Final = 3  # in UTC days, of two moments whose own dates follow on
_LATELY: Final = 8


class Streak(NamedTuple):
    days: Days = ()  # by UTC
    excused: Days = ()  # skipped by UTC, but not by the player. They join runs, and do not count.
    lately: tuple[tuple[int, int], ...] = ()  # the last few days, each with the player's own date

    def has(self, day: int) -> bool:
        return run_length(self.days, day) > 0

    def after(self, day: int, own_day: int) -> "Streak":
        """With a daily of the UTC `day`, which was begun on the player's `own_day`."""
        if self.has(day):
            return self
        excused = self.excused
        for neighbour in self._neighbours(day, own_day):
            for between in range(min(day, neighbour) + 1, max(day, neighbour)):
                excused = with_day(excused, between)
        return Streak(with_day(self.days, day), excused, (*self.lately, (day, own_day))[-_LATELY:])

    def joined(self, other: "Streak") -> "Streak":
        days, excused = merged(self.days + other.days), merged(self.excused + other.excused)
        lately = dict(other.lately + self.lately)
        return Streak(days, excused, tuple(sorted(lately.items()))[-_LATELY:])

    def length_at(self, day: int) -> int:
        """Of the streak that includes `day`, or 0."""
        return next((length for first, last, length in self._runs() if first <= day <= last), 0)

    def standing(self, now: Moment) -> int:
        """It stands until a whole day has been missed."""
        today = now.utc_day
        alive = (today, today - 1, *self._neighbours(today, now.local_day))
        return next((self.length_at(day) for day in alive if day <= today and self.has(day)), 0)

    @property
    def longest(self) -> int:
        return max((length for _, _, length in self._runs()), default=0)

    def _neighbours(self, day: int, own_day: int) -> list[int]:
        return [
            other
            for other, own in self.lately
            if abs(own - own_day) <= 1 and abs(other - day) <= _FURTHEST_APART
        ]

    def _runs(self) -> Iterator[tuple[int, int, int]]:
        """Each streak's first day, last day and length."""
        began = ended = length = 0
        for first, last in self.days:
            if not any(start <= ended + 1 and first - 1 <= end for start, end in self.excused):
                yield began, ended, length
                began, length = first, 0
            ended, length = last, length + last - first + 1
        yield began, ended, length
