"""The exact chance that a block is safe, by counting the layouts that fit the numbers."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import OutOfEffort
from bytefall.games.arcade.trace.grid import Blocks
from bytefall.games.arcade.trace.logic import Clue
from bytefall.kit.work import Work

_EFFORT: Final = 100_000  # partial layouts
_PER_SLICE: Final = 100


def chance_safe(block: Blocks, clues: Sequence[Clue], unknown: Blocks, left: int) -> Work[float]:
    """`left` of the `unknown` blocks are infected. Raises OutOfEffort."""
    if_safe = Clue(block.bit_length() - 1, block, need=0)
    layouts = yield from _layouts(clues, unknown, left)
    return (yield from _layouts([*clues, if_safe], unknown, left)) / layouts


def _layouts(clues: Sequence[Clue], unknown: Blocks, left: int) -> Work[int]:
    """Decides one block at a time. Layouts that leave the same needs are counted together."""
    ways = Counter({(tuple(clue.need for clue in clues), left): 1})
    effort = 0
    for at in (yield from _along_the_edge(clues)):
        unknown &= ~(1 << at)
        room = {
            index: (clue.blocks & unknown).bit_count()
            for index, clue in enumerate(clues)
            if clue.blocks >> at & 1
        }
        before, ways = ways, Counter()
        for (needs, rest), count in before.items():
            if all(needs[index] <= spare for index, spare in room.items()):
                ways[needs, rest] += count
            if rest and all(needs[index] for index in room):
                fewer = list(needs)
                for index in room:
                    fewer[index] -= 1
                ways[tuple(fewer), rest - 1] += count
            effort += 1
            if effort % _PER_SLICE == 0:
                yield
        if effort > _EFFORT:
            raise OutOfEffort
        yield
    return sum(count * comb(unknown.bit_count(), rest) for (_, rest), count in ways.items())


def _along_the_edge(clues: Sequence[Clue]) -> Work[list[int]]:
    """The clues' blocks, in an order that leaves few clues half decided at a time."""
    order: list[int] = []
    taken = 0
    waiting = [clue.blocks for clue in clues]
    while waiting := [blocks for blocks in waiting if blocks & ~taken]:
        yield
        begun = [blocks & ~taken for blocks in waiting if blocks & taken]
        rest = min(begun or waiting, key=int.bit_count)
        order += members(rest)
        taken |= rest
    return order
