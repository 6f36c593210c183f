"""The board: columns of blocks, each from the floor up. A cell is (column, row), from 0."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bytefall.games.drop.blocks import BLOCK_BY_SYMBOL, GAP, SYMBOL_BY_BLOCK, Block
from bytefall.kit.errors import BadInput, excerpt

Board = tuple[tuple[Block, ...], ...]
Columns = Sequence[Sequence[Block]]
Cell = tuple[int, int]

COLUMN_NAMES: Final = "ABCDEFGH"
EMPTY: Final = "."


class Match(NamedTuple):
    """A bit whose number is the length of a line that it stands in.

    A bit that a trap caught is a match neither across nor down.
    """

    cell: Cell
    number: int
    across: range | None  # the columns of its line across, if that line matched
    down: bool


def empty_board(size: int) -> Board:
    return ((),) * size


def overflowing(board: Columns) -> tuple[int, ...]:
    """The columns that reach above the line."""
    return tuple(column for column, stack in enumerate(board) if len(stack) > len(board))


def beside(cell: Cell) -> tuple[Cell, ...]:
    column, row = cell
    return (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)


def cell_name(cell: Cell) -> str:
    """A cell as a player would say it: A1 is the bottom of the first column."""
    return f"{COLUMN_NAMES[cell[0]]}{cell[1] + 1}"


def blocks(board: Columns) -> dict[Cell, Block]:
    """Every filled cell: columns from the left, each from the floor up."""
    return {
        (column, row): block
        for column, stack in enumerate(board)
        for row, block in enumerate(stack)
        if block.kind != "gap"
    }


def free_bits(board: Columns) -> dict[Cell, Block]:
    return {cell: block for cell, block in blocks(board).items() if block.is_free_bit}


def square(board: Columns, centre: Cell, reach: int) -> dict[Cell, Block]:
    """The filled cells at most `reach` away from `centre`, corners included."""
    return {
        cell: block
        for cell, block in blocks(board).items()
        if abs(cell[0] - centre[0]) <= reach and abs(cell[1] - centre[1]) <= reach
    }


def line_down(stack: Sequence[Block], row: int) -> range:
    """The rows of the unbroken run around `row`: the whole stack, unless it has a gap."""
    low, high = row, row + 1
    while low > 0 and stack[low - 1].kind != "gap":
        low -= 1
    while high < len(stack) and stack[high].kind != "gap":
        high += 1
    return range(low, high)


def lines_across(board: Columns, row: int) -> list[range]:
    """The unbroken runs of filled cells in a row, as ranges of columns."""
    lines = []
    first = 0
    for column, stack in enumerate((*board, ())):
        if len(stack) <= row or stack[row].kind == "gap":
            if column > first:
                lines.append(range(first, column))
            first = column + 1
    return lines


def find_matches(board: Columns) -> list[Match]:
    matches = []
    # Gaps are rare, and without one a bit's line down is simply its column's height.
    heights = [None if GAP in stack else len(stack) for stack in board]
    for row in range(max(map(len, board))):
        for line in lines_across(board, row):
            for column in line:
                block = board[column][row]
                if block.kind != "bit" or block.lock:
                    continue
                across = line if block.number == len(line) else None
                down = block.number == (heights[column] or len(line_down(board[column], row)))
                if across or down:
                    matches.append(Match((column, row), block.number, across, down))
    return matches


def parse_board(rows: Sequence[str], size: int) -> Board:
    """Reads rows of text, top row first. Empty rows at the top may be left out."""
    if len(rows) > size + 1:
        raise BadInput(f"the board has {len(rows)} rows; it can have {size + 1} at most")
    stacks: list[list[Block]] = [[] for _ in range(size)]
    for row, text in enumerate(reversed(rows)):
        if len(text) != size:
            raise BadInput(f"the row {excerpt(text)} must have {size} cells")
        for column, symbol in enumerate(text):
            if symbol == EMPTY:
                continue
            block = BLOCK_BY_SYMBOL.get(symbol)
            if block is None or block.number > size:
                raise BadInput(f"the row {text!r} has an unknown block, {symbol!r}")
            if len(stacks[column]) != row:
                raise BadInput(f"the row {text!r} has a block floating over an empty cell")
            stacks[column].append(block)
    return tuple(map(tuple, stacks))


def format_board(board: Columns) -> list[str]:
    """Rows of text, top row first. They do not show which bits are locked or infected."""
    return [
        "".join(_symbol(stack[row]) if row < len(stack) else EMPTY for stack in board)
        for row in reversed(range(max(map(len, board))))
    ]


def _symbol(block: Block) -> str:
    return EMPTY if block == GAP else SYMBOL_BY_BLOCK[Block(block.kind, block.number)]
