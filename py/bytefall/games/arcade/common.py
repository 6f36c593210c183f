"""What the seven games share.

Each game's folder has an `engine` with its `RULES`; a `dealer` with
`deal(level, seed) -> Work[Settings]`, whose settings hold the level and the puzzle as dealt, so
that a replay never runs a generator; and `hints` with `hint(state) -> Work[Hint]`. Some also
have a `review`.

A link gives the same puzzle in every release. So a dealer names the reasoning that it grades by,
and never asks the hints, which are free to improve.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.rules import Refused, UnknownMove
from bytefall.kit.errors import excerpt

Level = Literal["easy", "normal", "hard"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard")
# The four logic games have one level more.
Grade = Literal["easy", "normal", "hard", "expert"]
GRADES: Final[tuple[Grade, ...]] = (*LEVELS, "expert")

Cell = tuple[int, int]  # column and row, from the top left

_ALPHABET: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class OutOfEffort(Exception):
    """A search has taken as many steps as it may. That is the same on every machine."""


class Size(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


Candidate = tuple[int, int, int]  # column, row and digit


class Diagram(NamedTuple):
    """A sudoku's step, as it is drawn among the candidates."""

    candidates: tuple[str, ...]  # the digits of each square, row by row
    lit: tuple[Candidate, ...]
    shaded: tuple[Candidate, ...]  # the other side of an either-or, or a dead end
    struck: tuple[Candidate, ...]
    links: tuple[tuple[Candidate, Candidate, bool], ...]  # from, to, and whether it is strong


class Hint(NamedTuple):
    """The next deduction, made only from what the player can see."""

    reason: str  # why it holds, in a sentence or two for the player
    moves: tuple[str, ...]  # the moves that act on it
    cells: tuple[Cell, ...] = ()  # what it concludes about
    evidence: tuple[Cell, ...] = ()  # what it reasons from
    technique: str = ""  # its name, in lower case
    from_solution: bool = False  # reasoning has run out, so it gives a square away
    diagram: Diagram | None = None
    safe: tuple[Cell, ...] = ()  # what it proves, in TRACE
    infected: tuple[Cell, ...] = ()


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on, as in a spreadsheet."""
    first, last = divmod(column, len(_ALPHABET))
    return (_ALPHABET[first - 1] if first else "") + _ALPHABET[last]


def cell_name(cell: Cell) -> str:
    """A cell as moves and hints name it: A1 is the top left."""
    column, row = cell
    return f"{column_name(column)}{row + 1}"


def parse_cell(name: str, columns: int, rows: int) -> Cell:
    number = name.lstrip(_ALPHABET)
    letters = name.removesuffix(number)
    fault = f"there is no cell {excerpt(name)}"
    if not (1 <= len(letters) <= 2 and len(number) <= 2 and number.isascii() and number.isdigit()):
        raise UnknownMove(fault)
    column, row = _ALPHABET.index(letters[-1]), int(number) - 1
    if len(letters) == 2:
        column += len(_ALPHABET) * (_ALPHABET.index(letters[0]) + 1)
    if not (column < columns and 0 <= row < rows):
        raise Refused(fault)
    return column, row
