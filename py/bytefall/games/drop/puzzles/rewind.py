"""Playing backwards: from a board to one that a single drop would turn into it."""

from collections import Counter
from typing import Final

from bytefall.games.drop.blocks import BITS, TRAP, Block
from bytefall.games.drop.board import Board, Cell, beside, find_matches, lines_across
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_TRIES_PER_LINK: Final = 10
_BITS_PER_LINK: Final = (1, 1, 1, 2, 2, 3)
_COVER_PERCENT: Final = 30
_UNNUMBERED: Final = TRAP  # holds a new bit's place until the lengths of its lines are known

Stacks = list[list[Block]]


def rewind_drop(
    board: Board, links: int, thickest: int, rng: Rng
) -> Work[tuple[Board, int] | None]:
    """A settled board and a bit that makes `links` links on it, or None if this try fails.

    New layers have `thickest` levels at most.
    """
    stacks = [list(stack) for stack in board]
    for _ in range(links):
        yield
        tries = (_rewind_link(stacks, thickest, rng) for _ in range(_TRIES_PER_LINK))
        earlier = next(filter(None, tries), None)
        if earlier is None:
            return None
        stacks = earlier
    for stack in rng.shuffled(stacks):
        if stack and stack[-1].kind == "bit":
            dropped = stack.pop()
            if any(stacks) and not find_matches(stacks):
                return tuple(map(tuple, stacks)), dropped.number
            stack.append(dropped)
    return None


def _rewind_link(after: Stacks, thickest: int, rng: Rng) -> Stacks | None:
    """Slips in a few bits that match, and that are the only ones to."""
    stacks = [list(stack) for stack in after]
    for _ in range(rng.choice(_BITS_PER_LINK)):
        stack = stacks[rng.choice(_near_blocks(stacks))]
        if len(stack) < len(stacks) - 1:
            stack.insert(rng.between(0, len(stack)), _UNNUMBERED)
    added = [
        (column, row)
        for column, stack in enumerate(stacks)
        for row, block in enumerate(stack)
        if block is _UNNUMBERED
    ]
    if not added or not _rewind_peels(stacks, added, thickest, rng):
        return None
    for column, row in added:
        across = next(line for line in lines_across(stacks, row) if column in line)
        stacks[column][row] = BITS[rng.choice((len(across), len(stacks[column])))]
    return stacks if len(find_matches(stacks)) == len(added) else None


def _near_blocks(stacks: Stacks) -> list[int]:
    """The columns with a block in or next to them, so that a puzzle stays in one piece."""
    columns = range(len(stacks))
    return [at for at in columns if any(stacks[max(at - 1, 0) : at + 2])] or list(columns)


def _rewind_peels(stacks: Stacks, added: list[Cell], thickest: int, rng: Rng) -> bool:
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
