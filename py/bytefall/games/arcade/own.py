"""A puzzle that the player brings: what CHECKSUM, DECODE and ROUTING each offer for one.

A puzzle is kept and linked to as its code: one line that is safe in an address, and the same
however the puzzle was written down.
"""

from collections.abc import Callable, Mapping
from typing import Final, Generic, NamedTuple, TypeVar

from bytefall.games.arcade.common import Grade
from bytefall.kit.work import Work

SettingsT = TypeVar("SettingsT")

LONGEST_TITLE: Final = 60

Step = Mapping[str, object]  # `technique`, `text`, and whatever else the game adds


class OwnPuzzle(NamedTuple):
    code: str
    title: str = ""


class Verdict(NamedTuple):
    solutions: int  # 0, 1, or 2 for more than one
    solution: tuple[str, ...] | None = None  # its rows
    grade: Grade | None = None  # None where the hints' reasoning does not finish it
    steps: tuple[Step, ...] = ()  # as far as that reasoning goes


class OwnPuzzles(NamedTuple, Generic[SettingsT]):
    """`read` and `check` raise `BadInput` with the cause, also for a search that takes too long."""

    read: Callable[[str], list[OwnPuzzle]]  # from text as it was typed or saved
    check: Callable[[str], Work[Verdict]]  # a code
    settings: Callable[[str, Verdict], SettingsT]  # of a code that has one solution


def tidy_title(title: str, longest: int = LONGEST_TITLE) -> str:
    return "".join(filter(str.isprintable, " ".join(title.split())))[:longest].strip()
