"""How much trouble a settled board is in: a sum of learned costs, looked up column by column.

Each cost table has ten rows of ten. A block's kind is its number less one, 8 for a layer with one
level left and 9 for a whole one.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

from bytefall.games.drop.search.costs import COSTS
from bytefall.games.drop.search.kernel import (
    CELL_BITS,
    CRACKED_BIT,
    HEIGHT_BITS,
    HEIGHT_MASK,
    HIDDEN_BIT,
    LateTable,
    kernel_for,
)

SIDE: Final = 10
TABLES: Final = (
    "a block's kind, by the height of its column",
    "a block's kind, by the length of its line across",
    "a block's kind, by its row",
    "a block's kind, by the number of blocks on top of it",
    "a block's kind, by the kind under it",
    "a column's height, by the height to its right (9 for the wall)",
    "a column's height, by the drops until the rise",
)
_DOWN, _ACROSS, _ROW, _BURIED, _STACKED, _NEIGHBOURS, _RISE = range(0, len(TABLES) * SIDE**2, 100)
_WALL: Final = 9
_VISIBLE: Final = (1 << HIDDEN_BIT) - 1
_STACKS_KEPT: Final = 60_000

# The unit of cost is one drop spent on a full board; the tables are in hundredths of it.
TRACED_COST: Final = 5000


class Judge:
    def __init__(self, size: int, costs: Sequence[float]) -> None:
        self.kernel = kernel_for(size)
        self._costs = costs
        self._column = (1 << self.kernel.column_bits) - 1
        self._stacks_known = 0
        self._by_lines = LateTable(self._stack_table)
        self._shapes = LateTable(self._judge_shape)

    def cost(self, board: int, heights: int, drops_to_rise: int) -> float:
        """For a board that is under the line."""
        total, columns = self._shapes[heights << 4 | drops_to_rise]
        column, column_bits = self._column, self.kernel.column_bits
        for stacks in columns:
            total += stacks[board & column]
            board >>= column_bits
        return total

    def features(self, board: int, heights: int, drops_to_rise: int) -> list[int]:
        """The places in the cost tables that `cost` adds up."""
        found = self._shape_features(heights, drops_to_rise)
        stacks, lines = self._columns(board), self._columns(self.kernel.mask(heights))
        for stack, its_lines in zip(stacks, lines, strict=True):
            found += _stack_features(stack, its_lines)
        return found

    def _columns(self, packed: int) -> list[int]:
        step = self.kernel.column_bits
        return [packed >> shift & self._column for shift in range(0, self.kernel.size * step, step)]

    def _add_up(self, features: list[int]) -> float:
        return sum(map(self._costs.__getitem__, features))

    def _shape_features(self, heights: int, drops_to_rise: int) -> list[int]:
        found: list[int] = []
        right = _WALL
        for column in reversed(range(self.kernel.size)):
            height = heights >> column * HEIGHT_BITS & HEIGHT_MASK
            found += (_NEIGHBOURS + height * SIDE + right, _RISE + height * SIDE + drops_to_rise)
            right = height
        found.append(_NEIGHBOURS + right * SIDE + _WALL)
        return found

    def _judge_shape(self, key: int) -> tuple[float, list[LateTable[float]]]:
        """The cost of the heights alone, and for each column the costs of what it may hold."""
        if self._stacks_known + len(self._shapes) > _STACKS_KEPT:
            self._shapes.clear()
            self._by_lines.clear()
            self._stacks_known = 0
        heights, drops_to_rise = divmod(key, 16)
        columns = [self._by_lines[lines] for lines in self._columns(self.kernel.mask(heights))]
        return self._add_up(self._shape_features(heights, drops_to_rise)), columns

    def _stack_table(self, lines: int) -> LateTable[float]:
        def judge_stack(stack: int) -> float:
            self._stacks_known += 1
            return self._add_up(_stack_features(stack, lines))

        return LateTable(judge_stack)


@cache
def judge_for(size: int) -> Judge:
    rows = (line for line in COSTS[size].splitlines() if not line.startswith("#"))
    return Judge(size, [float(cost) for row in rows for cost in row.split()])


def _stack_features(stack: int, lines: int) -> list[int]:
    """`lines` is the column's part of the kernel's mask: the lengths down and across."""
    found: list[int] = []
    height = -(-lines.bit_length() // CELL_BITS)
    under = 0
    for row in range(height):
        # A bomb or a trap is in the way as much as a thin layer is.
        kind = (stack & _VISIBLE or 1 << CRACKED_BIT).bit_length() - 1
        across = (lines & 255 ^ 1 << height - 1).bit_length() or height
        at = kind * SIDE
        found += (_DOWN + at + height, _ACROSS + at + across, _ROW + at + row)
        found.append(_BURIED + at + height - 1 - row)
        if row:
            found.append(_STACKED + at + under)
        under = kind
        stack >>= CELL_BITS
        lines >>= CELL_BITS
    return found
