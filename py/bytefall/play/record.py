"""A game is its settings, its seed and its moves: the save, the undo stack and the replay."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

MAX_SEED_LENGTH: Final = 1000
AIDS: Final = ("hint", "undo")  # the marks of a game that was played with help


class Record(NamedTuple):
    game: str
    version: int  # of the rules
    settings: dict[str, Any]
    seed: str
    moves: str = ""  # separated by spaces; one string stays quick to save at move 10,000
    marks: tuple[str, ...] = ()  # what a record book should know, such as "undo" or "practice"

    @property
    def aids(self) -> tuple[str, ...]:
        return tuple(aid for aid in AIDS if aid in self.marks)


class SavedGame(NamedTuple):
    """A record with the state that it leads to, so that resuming need not replay it."""

    record: Record
    checkpoint: str = ""
    seal: int = 0  # a checksum that ties the checkpoint to the record and to the state's layout
    elapsed_ms: int = 0
    over: bool = False
    began_on: int | None = None  # of a daily: the player's own date at its first move
    link: str = ""  # the fragment that opens it, where its slot does not say

    @property
    def begun(self) -> bool:
        """Taking a hint begins a game too."""
        return bool(self.record.moves or {*self.record.marks} - {"practice"})


def is_seed(text: str) -> bool:
    return text.isalnum() and len(text) <= MAX_SEED_LENGTH


def seeds(first: str, count: int) -> Iterator[str]:
    """For a series of games. The first is the one that a link with the same seed opens."""
    return (f"{first}n{number}" if number else first for number in range(count))
