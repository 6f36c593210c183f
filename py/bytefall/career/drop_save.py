"""What ByteFall keeps between games."""

from typing import Final, NamedTuple

from bytefall.career.save import SaveKind
from bytefall.games.drop.difficulty import DifficultyName


class Progress(NamedTuple):
    difficulty: DifficultyName = "normal"
    bests: dict[str, int] = {}


def describe(progress: Progress) -> str:
    return f"best {max(progress.bests.values(), default=0):,}"


SAVE: Final = SaveKind("bytefall", "ByteFall", Progress, describe)
