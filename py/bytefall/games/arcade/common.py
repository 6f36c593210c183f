"""What the seven games share.

Each game's folder has an `engine` with its `RULES`; a `dealer` with
`deal(level, seed) -> Work[Settings]`, whose settings hold the level and the puzzle as dealt, so
that a replay never runs a generator; and `hints` with `hint(state) -> Work[Hint]`.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.rules import Refused
from bytefall.kit.errors import excerpt

Level = Literal["easy", "normal", "hard"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard")

Cell = tuple[int, int]  # column and row, from the top left


class Hint(NamedTuple):
    """The next deduction, made only from what the player can see."""

    reason: str  # why it holds, in a sentence or two for the player
    moves: tuple[str, ...]  # the moves that act on it
    cells: tuple[Cell, ...] = ()  # what it concludes about
    evidence: tuple[Cell, ...] = ()  # what it reasons from


def cell_name(cell: Cell) -> str:
    """A cell as moves and hints name it: A1 is the top left."""
    column, row = cell
    return f"{chr(ord('A') + column)}{row + 1}"


def parse_cell(name: str, columns: int, rows: int) -> Cell:
    number = name[1:]
    if len(number) in (1, 2) and number.isascii() and number.isdigit():
        column, row = ord(name[0]) - ord("A"), int(number) - 1
        if 0 <= column < columns and 0 <= row < rows:
            return column, row
    raise Refused(f"there is no cell {excerpt(name)}")
