"""The 9 by 9 grid. A square is an index from 0 to 80, row by row from the top left."""

from collections.abc import Mapping
from functools import cache
from typing import Final, Literal

from bytefall.games.arcade.common import Cell

SIDE: Final = 9
SQUARES: Final = SIDE * SIDE
DIGITS: Final = "123456789"
EMPTY: Final = "."

Grid = str  # a digit or EMPTY for each square
UnitKind = Literal["row", "column", "box"]

_BOX: Final = (0, 1, 2, 9, 10, 11, 18, 19, 20)

UNITS: Final[Mapping[UnitKind, tuple[tuple[int, ...], ...]]] = {
    "row": tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)),
    "column": tuple(tuple(range(column, SQUARES, SIDE)) for column in range(SIDE)),
    "box": tuple(tuple(3 * corner + offset for offset in _BOX) for corner in _BOX),
}


def cell_of(square: int) -> Cell:
    row, column = divmod(square, SIDE)
    return column, row


def square_of(cell: Cell) -> int:
    column, row = cell
    return row * SIDE + column


def unit_number(kind: UnitKind, square: int) -> int:
    column, row = cell_of(square)
    return {"row": row, "column": column, "box": row // 3 * 3 + column // 3}[kind]


@cache
def peers(square: int) -> tuple[int, ...]:
    """The 20 other squares in its row, column and box."""
    seen = {other for kind, units in UNITS.items() for other in units[unit_number(kind, square)]}
    return tuple(sorted(seen - {square}))


def has_clash(grid: Grid) -> bool:
    for units in UNITS.values():
        for unit in units:
            digits = [grid[square] for square in unit if grid[square] != EMPTY]
            if len(set(digits)) < len(digits):
                return True
    return False


def twins_of(grid: Grid, square: int) -> list[int]:
    """The squares whose number clashes with the one in `square`."""
    if grid[square] == EMPTY:
        return []
    return [peer for peer in peers(square) if grid[peer] == grid[square]]


def with_symbol(grid: Grid, square: int, symbol: str) -> Grid:
    return grid[:square] + symbol + grid[square + 1 :]


def rows_of(grid: Grid) -> list[str]:
    return [grid[first : first + SIDE] for first in range(0, SQUARES, SIDE)]
