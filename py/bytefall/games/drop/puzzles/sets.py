"""The three sets of a hundred puzzles, easiest first. A set is played on its own difficulty.

In a set's text, a puzzle is a line with its number and its bits, then the rows of its board. A row
with layers is followed by the same row with the numbers that they hide.
"""

from functools import cache
from typing import Final

from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.puzzles import easy, hard, normal
from bytefall.games.drop.state import Settings, Setup
from bytefall.kit.errors import BadInput

SETS: Final[dict[DifficultyName, str]] = {
    "easy": easy.PUZZLES,
    "normal": normal.PUZZLES,
    "hard": hard.PUZZLES,
}


def puzzle(set_name: DifficultyName, number: int) -> Setup:
    """`number` counts from 1."""
    if not 1 <= number <= SET_LENGTH:
        raise BadInput(f"puzzles are numbered from 1 to {SET_LENGTH}")
    heading, *lines = _entries(set_name)[number - 1].splitlines()
    rows = [line.split() for line in lines]
    bits = tuple(map(int, heading.partition("drop")[2].split()))
    return Setup(tuple(row[0] for row in rows), tuple(row[-1] for row in rows), bits)


def puzzle_settings(set_name: DifficultyName, number: int) -> Settings:
    return Settings(set_name, "puzzle", setup=puzzle(set_name, number))


@cache
def _entries(set_name: DifficultyName) -> list[str]:
    return SETS[set_name].strip().split("\n\n")
