"""What a review of a finished game is made of.

A game that has one gives `review(turns) -> Work[Review]`. Like a hint, it judges only from what the
player could see.
"""

from collections.abc import Iterable
from typing import Any, Final, Generic, NamedTuple, TypeVar

from bytefall.games.arcade.common import Hint

StateT = TypeVar("StateT")

MOST_FINDINGS: Final = 4


class Turn(NamedTuple, Generic[StateT]):
    state: StateT  # before the move
    move: str


class Picture(NamedTuple):
    """A board, and what there is to say of it."""

    label: str  # empty for the steps of a proof, which are numbered
    state: Any
    hint: Hint  # its words, and the squares that they speak of
    played: str = ""  # moves to point out on the board
    better: str = ""
    events: tuple[Any, ...] = ()  # what leads to it from its finding's first picture


class Finding(NamedTuple):
    place: int  # how many moves came before
    title: str
    note: str  # a word or a figure, such as its cost
    pictures: tuple[Picture, ...]


class Review(NamedTuple):
    findings: tuple[Finding, ...]
    all_clear: str = ""  # what to say if there are none


def costliest(ranked: Iterable[Finding], apart: int = 1) -> tuple[Finding, ...]:
    """The first few that lie `apart` moves from each other, in the order of play."""
    chosen: list[Finding] = []
    for finding in ranked:
        if all(abs(finding.place - other.place) >= apart for other in chosen):
            chosen.append(finding)
        if len(chosen) == MOST_FINDINGS:
            break
    return tuple(sorted(chosen, key=lambda finding: finding.place))
