"""The shape of a board, and sets of its blocks as integers.

Each row is followed by one unused binary digit, so that shifting a set sideways never wraps
onto the next row.
"""

from collections.abc import Iterable
from functools import cache

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Cell

Blocks = int


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self._stride = columns + 1
        self.all = self.blocks((column, row) for row in range(rows) for column in range(columns))
        self.around = {at: self.grown(1 << at) ^ (1 << at) for at in members(self.all)}

    def index(self, cell: Cell) -> int:
        column, row = cell
        return row * self._stride + column

    def cell(self, index: int) -> Cell:
        row, column = divmod(index, self._stride)
        return column, row

    def blocks(self, cells: Iterable[Cell]) -> Blocks:
        return sum(1 << self.index(cell) for cell in cells)

    def cells(self, blocks: Blocks) -> tuple[Cell, ...]:
        return tuple(map(self.cell, members(blocks)))

    def read(self, rows: Iterable[str], symbols: str) -> Blocks:
        """The blocks of a drawn board that show one of `symbols`."""
        drawn = " ".join(rows)
        return sum(1 << at for at, symbol in enumerate(drawn) if symbol in symbols)

    def grown(self, blocks: Blocks) -> Blocks:
        """`blocks` and all their neighbours."""
        wide = blocks | blocks << 1 | blocks >> 1
        return (wide | wide << self._stride | wide >> self._stride) & self.all

    def blanks(self, infected: Blocks) -> Blocks:
        """The safe blocks with no infected neighbour."""
        return self.all & ~self.grown(infected)

    def flood(self, first: Blocks, blanks: Blocks, closed: Blocks) -> list[Blocks]:
        """The waves in which `closed` blocks open: `first`, and on round every blank."""
        waves = []
        wave = first
        while wave:
            waves.append(wave)
            closed &= ~wave
            wave = self.grown(wave & blanks) & closed
        return waves


@cache
def grid_of(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)
