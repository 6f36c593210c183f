"""A drop with no events, on a board packed into one integer, for searches.

The board holds its columns from the left, each from the floor up, in cells of 13 bits: one for
each number, one for each level of a layer, and three for the number that a puzzle's layer hides.
A second integer holds the heights. The lengths of all lines follow from the heights alone, so a
mask for each set of heights marks the numbers that match in every cell, and one AND finds a link.

Bombs and traps fill their cells and do nothing more. Locks and infections are left out.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final, Generic, TypeVar

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Columns, beside
from bytefall.games.drop.difficulty import BIT_POINTS, DIFFICULTIES

T = TypeVar("T")

CELL_BITS: Final = 13
CRACKED_BIT: Final = 8
SOLID_BIT: Final = 9
HIDDEN_BIT: Final = 10
HEIGHT_BITS: Final = 5
HEIGHT_MASK: Final = 31
_HALF_BITS: Final = 4 * HEIGHT_BITS
_LEFT_HALF: Final = (1 << _HALF_BITS) - 1
_ROWS: Final = 9  # on the largest board, with its overflow row
_MASKS_KEPT: Final = 30_000


class LateTable(dict[int, T], Generic[T]):
    """Works out each entry when it is first asked for."""

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> T:
        self[key] = value = self.work_out(key)
        return value


class Kernel:
    def __init__(self, size: int) -> None:
        self.size = size
        self.column_bits = (size + 1) * CELL_BITS
        bonus = next(row.bonus for row in DIFFICULTIES.values() if row.size == size)
        self._bonus_bits, self._bonus_points = bonus.bits, bonus.points
        columns = range(size)
        self._one_each = sum(1 << column * HEIGHT_BITS for column in columns)
        # Adding the headroom carries into a height's top bit just when it is over the line.
        self._headroom = self._one_each * (15 - size)
        self._carries = self._one_each * 16
        self._new_row = sum(1 << self._place(column, 0) + SOLID_BIT for column in columns)
        self._solids = sum(self._new_row << row * CELL_BITS for row in range(size + 1))
        self._masks: dict[int, int] = {}
        self._left = LateTable(lambda heights: self._outline(heights, 0))
        self._right = LateTable(lambda heights: self._outline(heights, 4))
        floor = [self._across(cells) for cells in range(1 << size)]
        self._rows = [[mask << row * CELL_BITS for mask in floor] for row in range(_ROWS)]
        self._hits = [hit for cell in range(size * (size + 1)) for hit in self._hits_in(cell)]
        # For each column: where its height is, one more of it, and every bit in every row.
        self._columns = [
            (column * HEIGHT_BITS, 1 << column * HEIGHT_BITS, self._pieces_in(column))
            for column in columns
        ]

    def pack(self, columns: Columns) -> tuple[int, int]:
        """The board and its heights."""
        board = heights = 0
        for column, stack in enumerate(columns):
            heights |= len(stack) << column * HEIGHT_BITS
            for row, block in enumerate(stack):
                board |= _pack_block(block) << self._place(column, row)
        return board, heights

    def overflows(self, heights: int) -> bool:
        return (heights + self._headroom) & self._carries != 0

    def mask(self, heights: int) -> int:
        """In each filled cell, the two numbers that would match there."""
        return self._masks.get(heights) or self._new_mask(heights)

    def _new_mask(self, heights: int) -> int:
        left_cells, left_down = self._left[heights & _LEFT_HALF]
        right_cells, right_down = self._right[heights >> _HALF_BITS]
        # The filled cells of each row, from the floor up. A loop over them is slower.
        a, b, c, d, e, f, g, h, i = (left_cells | right_cells).to_bytes(_ROWS, "little")
        rows = self._rows
        mask = left_down | right_down | rows[0][a] | rows[1][b] | rows[2][c] | rows[3][d]
        if e:
            mask |= rows[4][e] | rows[5][f]
            if g:
                mask |= rows[6][g] | rows[7][h] | rows[8][i]
        if len(self._masks) >= _MASKS_KEPT:
            self._masks.clear()
        self._masks[heights] = mask
        return mask

    def drop(
        self, board: int, heights: int, column: int, bit: int, reveals: Sequence[int], rise: bool
    ) -> tuple[int, int, int, int]:
        """One turn on a board that is under the line: board, heights, points, layers opened.

        Layers open into `reveals`, round and round; with none, into the numbers that they hide.
        """
        # One function, with a rise as one more trip round its loop, because calls are dear.
        shift, one, pieces = self._columns[column]
        board |= pieces[heights >> shift & HEIGHT_MASK][bit]
        heights += one
        masks = self._masks
        points = opened = link = bits = 0
        while True:
            hits = board & (masks.get(heights) or self._new_mask(heights))
            if not hits:
                if bits >= self._bonus_bits:
                    points += bits // self._bonus_bits * self._bonus_points
                if not rise or (heights + self._headroom) & self._carries:
                    return board, heights, points, opened
                board = board << CELL_BITS | self._new_row
                heights += self._one_each
                rise, link, bits = False, 0, 0
                continue
            link += 1
            opening = 0
            gaps = []
            # Highest first, so that closing one gap never moves the next.
            while hits:
                hit, worth, around, gap = self._hits[hits.bit_length() - 1]
                hits ^= hit
                points += link * worth
                bits += 1
                gaps.append(gap)
                if layers := board & around:
                    solid = layers & self._solids
                    opening |= layers ^ solid
                    board ^= layers | solid >> 1
            while opening:
                layer = opening & -opening
                opening ^= layer
                if reveals:
                    board |= layer >> (SOLID_BIT - reveals[opened % len(reveals)])
                else:
                    board = _uncover(board, layer)
                opened += 1
            for kept, above, one in gaps:
                board = board & kept | (board & above) >> CELL_BITS
                heights -= one

    def _place(self, column: int, row: int) -> int:
        return column * self.column_bits + row * CELL_BITS

    def _pieces_in(self, column: int) -> list[list[int]]:
        """By row, and then by the bit's number."""
        places = [self._place(column, row) for row in range(self.size + 1)]
        return [[0, *(1 << place + at for at in range(self.size))] for place in places]

    def _hits_in(self, cell: int) -> list[tuple[int, int, int, tuple[int, int, int]]]:
        """For each bit of a cell: itself, its points, the layers beside it, how its gap closes."""
        column, row = divmod(cell, self.size + 1)
        around = sum(
            0b11 << self._place(near_column, near_row) + CRACKED_BIT
            for near_column, near_row in beside((column, row))
            if 0 <= near_column < self.size and 0 <= near_row <= self.size
        )
        column_end = 1 << self._place(column + 1, 0)
        everything = (1 << self._place(self.size, 0)) - 1
        kept = everything ^ (column_end - (1 << self._place(column, row)))
        above = column_end - (1 << self._place(column, row + 1))
        gap = kept, above, 1 << column * HEIGHT_BITS
        place = self._place(column, row)
        return [(1 << place + at, BIT_POINTS + at + 1, around, gap) for at in range(CELL_BITS)]

    def _outline(self, heights: int, first_column: int) -> tuple[int, int]:
        """For four columns: their filled cells, a byte to a row, and the numbers matching down."""
        if not heights:
            return 0, 0
        # One column is added to the outline of those before it, which is often known already.
        last = (heights.bit_length() - 1) // HEIGHT_BITS
        height, before = divmod(heights, 1 << last * HEIGHT_BITS)
        cells, down = (self._right if first_column else self._left)[before]
        column_cells, column_down = _pillar(height)
        column = first_column + last
        return cells | column_cells << column, down | column_down << column * self.column_bits

    def _across(self, cells: int) -> int:
        """From the bottom row's filled cells to the numbers that match across in it."""
        mask = length = 0
        for column in range(self.size + 1):
            if cells >> column & 1:
                length += 1
                continue
            for filled in range(column - length, column):
                mask |= 1 << self._place(filled, 0) + length - 1
            length = 0
        return mask


@cache
def kernel_for(size: int) -> Kernel:
    return Kernel(size)


@cache
def _pillar(height: int) -> tuple[int, int]:
    """The outline of the first column alone. No number matches a column of nine."""
    number = 1 << height - 1 if height <= CRACKED_BIT else 0
    cells = sum(1 << 8 * row for row in range(height))
    return cells, sum(number << row * CELL_BITS for row in range(height))


def _pack_block(block: Block) -> int:
    if block.kind == "bit":
        return 1 << block.number - 1
    if block.kind == "layer":
        return 1 << CRACKED_BIT + block.number - 1 | max(block.hidden - 1, 0) << HIDDEN_BIT
    return 0


def _uncover(board: int, layer: int) -> int:
    """Turns the cell whose last level was the bit `layer` into the number that it hid."""
    cell = layer.bit_length() - 1 - CRACKED_BIT
    hidden = board >> cell + HIDDEN_BIT & 0b111
    return board ^ (hidden << HIDDEN_BIT | 1 << hidden) << cell
