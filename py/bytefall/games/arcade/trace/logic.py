"""Deductions from the open numbers, for the dealer and the hints alike.

There is one rule. Weigh some numbers that need many infected blocks against some that need few.
The blocks that both sides touch can hold no more than the light side needs, so the difference
lies in the blocks that only the heavy side touches. If it fills them, they are all infected, and
the blocks that only the light side touches are all safe.

A deduction's depth is how many numbers it weighs. At depth 1 a side is empty: a number has all
its flags, or has just enough closed neighbours.

Near the end, the counter of infected blocks is weighed too, as a number that touches every block.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.trace.grid import Blocks, Grid
from bytefall.kit.work import Work

MAX_DEPTH: Final = 4
COUNTER: Final = -1  # where the counter's clue is said to be
_ENDGAME: Final = 24  # unknown blocks


class Clue(NamedTuple):
    at: int
    blocks: Blocks  # its neighbours that are neither open nor flagged
    need: int  # how many of those are infected


class Deduction(NamedTuple):
    heavy: tuple[Clue, ...]
    light: tuple[Clue, ...]
    infected: Blocks
    safe: Blocks


def clues(grid: Grid, infected: Blocks, opened: Blocks, flagged: Blocks) -> list[Clue]:
    """What the open numbers still have to say, given that every flag is right."""
    unknown = grid.all & ~opened & ~flagged
    unflagged = infected & unknown
    around = grid.around
    return [
        Clue(at, around[at] & unknown, (around[at] & unflagged).bit_count())
        for at in members(opened & grid.grown(unknown))
    ]


def deductions(clue: Clue, others: Sequence[Clue], depth: int) -> Iterator[Deduction]:
    """All that follows from weighing `clue` against `depth - 1` of the clues that it overlaps."""
    _, blocks, need = clue
    if depth == 1:
        # The rule below with an empty group, spelt out since dealing spends its time here.
        if need == 0:
            yield Deduction((), (clue,), infected=0, safe=blocks)
        elif need == blocks.bit_count():
            yield Deduction((clue,), (), infected=blocks, safe=0)
        return
    near = [other for other in others if other.blocks & blocks and other is not clue]
    for group in combinations(near, depth - 1):
        group_blocks = group_need = 0
        overlapping = False
        for _, other_blocks, other_need in group:
            overlapping = overlapping or bool(group_blocks & other_blocks)
            group_blocks |= other_blocks
            group_need += other_need
        if group_blocks == blocks:
            continue
        only_clue, only_group = blocks & ~group_blocks, group_blocks & ~blocks
        if need - group_need == only_clue.bit_count():
            yield Deduction((clue,), group, infected=only_clue, safe=only_group)
        # Numbers that share a block may be counting the same infected one, so their sum is only
        # an upper limit: good for the light side, but not for the heavy.
        elif group_need - need == only_group.bit_count() and not overlapping:
            yield Deduction(group, (clue,), infected=only_group, safe=only_clue)
    if depth == 4:
        yield from _two_against_two(clue, near, others)


def simplest(known: Sequence[Clue], least_depth: int = 1) -> Work[list[Deduction]]:
    """Every deduction up to `least_depth`, or else up to the first depth that has any."""
    found: list[Deduction] = []
    for depth in range(1, MAX_DEPTH + 1):
        for clue in known:
            yield
            found += deductions(clue, known, depth)
        if found and depth >= least_depth:
            break
    return found


def _two_against_two(clue: Clue, near: list[Clue], others: Sequence[Clue]) -> Iterator[Deduction]:
    """`clue` and a partner are the heavy side, and a light number lies between them."""
    reach = 0
    for other in near:
        reach |= other.blocks
    for partner in others:
        if partner.at < clue.at or partner.blocks & clue.blocks or not partner.blocks & reach:
            continue
        heavy_blocks, heavy_need = clue.blocks | partner.blocks, clue.need + partner.need
        touching = [
            other
            for other in others
            if other.blocks & heavy_blocks and other is not clue and other is not partner
        ]
        for one, other in combinations(touching, 2):
            light_blocks = one.blocks | other.blocks
            only_heavy, only_light = heavy_blocks & ~light_blocks, light_blocks & ~heavy_blocks
            surplus = heavy_need - one.need - other.need
            if surplus == only_heavy.bit_count() and only_heavy | only_light:
                yield Deduction((clue, partner), (one, other), only_heavy, only_light)


def by_counter(known: Sequence[Clue], unknown: Blocks, left: int) -> Work[Deduction | None]:
    """Weighs the `left` infected blocks against the fewest numbers that share no block."""
    if unknown.bit_count() > _ENDGAME:
        return None
    counter = Clue(COUNTER, unknown, left)
    groups: dict[Blocks, tuple[Clue, ...]] = {unknown: ()}  # by the blocks that they leave
    for _ in range(MAX_DEPTH + 1):
        larger = {}
        for rest, group in groups.items():
            yield
            surplus = left - sum(clue.need for clue in group)
            if rest and surplus == 0:
                return Deduction(group, (counter,), infected=0, safe=rest)
            if rest and surplus == rest.bit_count():
                return Deduction((counter,), group, infected=rest, safe=0)
            for clue in known:
                if not clue.blocks & ~rest:
                    larger[rest ^ clue.blocks] = (*group, clue)
        groups = larger
    return None
