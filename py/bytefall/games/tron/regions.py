"""Sets of cells as the bits of one integer, so that a search moves its whole frontier at once.

Each row is followed by a bit that is never set, which keeps a shift from wrapping round.
"""

from collections.abc import Iterator
from typing import Final

from bytefall.games.tron.field import EMPTY, ITEMS, TRAIL, WIDTH, Cell, rows_of

Region = int

_ROW: Final = WIDTH + 1
_EVERY_MARK: Final = (EMPTY, TRAIL, *ITEMS)


def region_of(cell: Cell) -> Region:
    """Just that cell, which must be inside the field."""
    return 1 << (cell[1] * _ROW + cell[0])


def marked(field: str, marks: str) -> Region:
    """The cells that hold any of `marks`."""
    digits = field.translate({ord(mark): "1" if mark in marks else "0" for mark in _EVERY_MARK})
    return int("0".join(rows_of(digits))[::-1], 2)


def each_cell(region: Region) -> Iterator[Region]:
    while region:
        cell = region & -region
        yield cell
        region ^= cell


def beside(region: Region) -> Region:
    """Every cell one step away. It may stray into the wall, so mask it."""
    return region << 1 | region >> 1 | region << _ROW | region >> _ROW


def flood(seeds: Region, within: Region) -> Region:
    """The cells of `within` that are joined to those of `seeds`."""
    frontier = seeds & within
    left = within ^ frontier
    while frontier:
        frontier = beside(frontier) & left
        left ^= frontier
    return within ^ left


def widest_part(region: Region) -> Region:
    """The largest part that a 2 by 2 square can slide all over.

    A streak can go into any corner of such a part and come out again.
    """
    pairs = region & region >> 1
    squares = pairs & pairs >> _ROW  # each by its upper left cell
    largest = 0
    while squares.bit_count() > largest.bit_count():
        part = flood(squares & -squares, squares)
        largest = max(largest, part, key=int.bit_count)
        squares ^= part
    pairs = largest | largest << _ROW
    return pairs | pairs << 1


def column_of(cell: Region) -> int:
    return (cell.bit_length() - 1) % _ROW
