"""Playing backwards: from a board to one that a single link, or a landing, would turn into it."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from bytefall.games.drop.blocks import BITS, TRAP, Block
from bytefall.games.drop.board import Board, Cell, Match, beside, find_matches, lines_across
from bytefall.kit.rng import Rng

_BITS_PER_LINK: Final = (1, 1, 1, 2, 2, 3)
_COVER_PERCENT: Final = 25
_UNNUMBERED: Final = TRAP  # holds a new bit's place until the lengths of its lines are known

Stacks = list[list[Block]]


def before_landing(board: Board, rng: Rng) -> Iterator[tuple[Board, int]]:
    """Each settled board that is this one less a top bit, with that bit's number."""
    for column in rng.shuffled(range(len(board))):
        stack = board[column]
        if stack and stack[-1].kind == "bit":
            earlier = (*board[:column], stack[:-1], *board[column + 1 :])
            if any(earlier) and not find_matches(earlier):
                yield earlier, stack[-1].number


def before_link(board: Board, matches: list[Match], thickest: int, rng: Rng) -> Board | None:
    """Slips in a few bits that match, and that are the only ones to. None if this try fails.

    `matches` are the board's own. New layers have `thickest` levels at most.
    """
    stacks = [list(stack) for stack in board]
    for placed in range(rng.choice(_BITS_PER_LINK)):
        if placed < len(matches) and (not placed or rng.chance(1, 2)):
            columns = _upsetting(rng.choice(matches), stacks)
        else:
            columns = _near_blocks(stacks)
        stack = stacks[rng.choice(columns)]
        if len(stack) < len(stacks) - 1:
            stack.insert(rng.between(0, len(stack)), _UNNUMBERED)
    added = [
        (column, row)
        for column, stack in enumerate(stacks)
        for row, block in enumerate(stack)
        if block is _UNNUMBERED
    ]
    if not added or not _undo_peels(stacks, added, thickest, rng) or find_matches(stacks):
        return None
    for column, row in added:
        across = next(line for line in lines_across(stacks, row) if column in line)
        # Long lines are preferred: a board of ones and twos falls apart in too many ways.
        lengths = len(across), len(stacks[column])
        stacks[column][row] = BITS[rng.choice((*lengths, max(lengths)))]
    return tuple(map(tuple, stacks))


def _upsetting(match: Match, stacks: Stacks) -> list[int]:
    """The columns in which one more block may change the line that makes this match."""
    column, row = match.cell
    ends = (match.across.start - 1, match.across.stop) if match.across else ()
    return [end for end in ends if 0 <= end < len(stacks) and len(stacks[end]) == row] + [column]


def _near_blocks(stacks: Stacks) -> list[int]:
    """The columns with a block in or next to them, so that a puzzle stays in one piece."""
    columns = range(len(stacks))
    return [at for at in columns if any(stacks[max(at - 1, 0) : at + 2])] or list(columns)


def _undo_peels(stacks: Stacks, added: list[Cell], thickest: int, rng: Rng) -> bool:
    """Thickens the layers beside the new bits and covers some bits. False if one gets too thick."""
    for (column, row), peels in Counter(near for cell in added for near in beside(cell)).items():
        if not (0 <= column < len(stacks) and 0 <= row < len(stacks[column])):
            continue
        block = stacks[column][row]
        if block.kind == "layer":
            if block.number + peels > thickest:
                return False
            stacks[column][row] = block._replace(number=block.number + peels)
        elif block.kind == "bit" and thickest and rng.chance(_COVER_PERCENT, 100):
            stacks[column][row] = Block("layer", min(peels, thickest), hidden=block.number)
    return True
