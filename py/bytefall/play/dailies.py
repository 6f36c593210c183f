"""Which day a daily belongs to. The rule is the same for all thirteen.

A daily belongs to the UTC day on which it began, however late it ends. Each day's game has a slot
of its own, so no clock ends one. Until its first move it has not begun, and gives way at midnight.
"""

from typing import NamedTuple

from bytefall.kit.calendar import daily_seed, date_of, day_of
from bytefall.kit.errors import BadInput
from bytefall.play.slots import Games, daily_in, daily_slot, link_slot


class Daily(NamedTuple):
    game: str
    day: int
    counts: bool = True  # or else it is late: practice, which only the calendar counts

    @property
    def seed(self) -> str:
        return daily_seed(self.day, self.game)

    @property
    def slot(self) -> str:
        slot = daily_slot(self.game, self.day)
        return slot if self.counts else link_slot(slot)

    def is_begun(self, games: Games) -> bool:
        return self.slot in games and games[self.slot].begun

    def is_under_way(self, games: Games) -> bool:
        """Practice after the day's official game is not."""
        if not self.is_begun(games):
            return False
        saved = games[self.slot]
        return not saved.over and "practice" not in saved.record.marks


def under_way(games: Games) -> list[Daily]:
    """The latest day first."""
    dailies = [Daily(*found) for found in map(daily_in, games) if found]
    begun = [daily for daily in dailies if daily.is_under_way(games)]
    return sorted(begun, key=lambda daily: -daily.day)


def current(games: Games, game: str, today: int) -> Daily:
    """What DAILY opens: today's, unless only yesterday's is under way."""
    todays, yesterdays = Daily(game, today), Daily(game, today - 1)
    held_over = yesterdays.is_under_way(games) and not todays.is_begun(games)
    return yesterdays if held_over else todays


def dated(games: Games, game: str, day: int, today: int) -> Daily:
    daily = Daily(game, day)
    return daily if day == today or daily.is_begun(games) else daily._replace(counts=False)


def read_day(written: str) -> int:
    try:
        day = day_of(written)
    except ValueError:
        day = -1
    if str(date_of(day)) != written:
        raise BadInput("there is no such day. One is written like 2026-06-01")
    return day


def at_link(games: Games, game: str, ending: list[str], today: int) -> Daily:
    """`ending` is what follows the daily's own link: nothing, or a date."""
    if not ending:
        return current(games, game, today)
    daily = dated(games, game, read_day("/".join(ending)), today)
    if daily.day > today and not daily.counts:
        raise not_out_yet(daily.day)
    return daily


def not_out_yet(day: int) -> BadInput:
    return BadInput(f"the daily of {date_of(day)} is not out yet")
