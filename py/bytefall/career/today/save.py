"""The diary: every daily's result, the site's streak and the rallies. Any page may add to it.

It is a save of its own, so that a move, which writes its game's save, never rewrites it.
"""

from typing import Final, NamedTuple

from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.streaks import Streak
from bytefall.kit.words import counted


class Friend(NamedTuple):
    name: str = ""
    rounds: str = ""  # for each, the latest last: W, L or D, and then its id. Spaces part them.


class Turn(NamedTuple):
    """A round that a friend has sent, and that the player has yet to send back."""

    name: str
    title: str
    game: str
    seed: str
    fragment: str


class Diary(NamedTuple):
    months: dict[str, str] = {}  # by "2026-12", packed; see `archive.py`
    streak: Streak = Streak()
    left_out: tuple[str, ...] = ()  # the dailies that are not part of the player's day
    caught_up: bool = False  # it has taken in the days that the games' own saves hold
    name: str = ""  # that a challenge carries
    ids: tuple[str, ...] = ()  # that friends know the player by; links carry the first
    friends: dict[str, Friend] = {}  # by id, the latest last
    answers: dict[str, str] = {}  # by round, the player's first try as a replay's code
    turns: dict[str, Turn] = {}  # by the friend's id, the latest last


def days_played(diary: Diary) -> int:
    return sum(last - first + 1 for first, last in diary.streak.days)


def describe(diary: Diary) -> str:
    return f"{counted(days_played(diary), 'day')}, {counted(len(diary.friends), 'friend')}"


SAVE: Final = SaveKind(
    "diary",
    "Days and rallies",
    Diary,
    describe,
    lambda diary: days_played(diary) + len(diary.friends),
    incidental=("caught_up",),
    shared=True,
)
