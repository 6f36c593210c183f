"""Locked candidates, naked and hidden subsets, and fish.

They are all one rule: when the options of n demands all lie inside n other demands, those are
spoken for, and lose the rest of their options.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from bytefall.games.arcade.checksum.grid import SIDE, SQUARES, unit_number
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import UNIT_KINDS, Kind, Options, demands, first_of
from bytefall.games.arcade.checksum.techniques.step import (
    Step,
    digits_named,
    places_named,
    ruled_out,
    squares_named,
)
from bytefall.kit.work import Work

_COUNTS: Final = {2: "both", 3: "all three", 4: "all four"}

Cover = tuple[Options, Options]  # what is left of some inner demands, and their outer demands


class Family(NamedTuple):
    kinds: tuple[tuple[Kind, Kind], ...]  # inner and outer
    text: str

    def find(self, size: int, position: Position) -> Work[Step | None]:
        candidates = position.candidates
        for inner, outer in self.kinds:
            yield
            for group in _groups(inner, outer):
                covers = _covers(group, outer, size, candidates)
                for pattern, spoken_for in _unions(covers, size, size * SIDE):
                    if removes := spoken_for & candidates & ~pattern:
                        return self._step(size, inner, outer, pattern, removes)
        return None

    def _step(
        self, size: int, inner: Kind, outer: Kind, pattern: Options, removes: Options
    ) -> Step:
        text = self.text.format(
            all=_COUNTS.get(size),
            inner=places_named(inner, pattern),
            outer=places_named(outer, pattern),
            squares=squares_named(pattern),
            any_square=squares_named(pattern, "or"),
            digits=digits_named(pattern),
            any_digit=digits_named(pattern, "or"),
            ruled_out=ruled_out(removes),
        )
        return Step(text, removes, lit=pattern)


LOCKED: Final = Family(
    (("box", "row"), ("box", "column"), ("row", "box"), ("column", "box")),
    "In {inner}, the {digits} can only go in {any_square}. Wherever it goes, it is also the "
    "{digits} of {outer}, so {ruled_out}.",
)
NAKED: Final = Family(
    tuple(("square", kind) for kind in UNIT_KINDS),
    "{squares} can only hold {any_digit}, so between them they use up {all} numbers in "
    "{outer}. That means {ruled_out}.",
)
HIDDEN: Final = Family(
    tuple((kind, "square") for kind in UNIT_KINDS),
    "In {inner}, {digits} can only go in {squares}. They fill {all} squares, so {ruled_out}.",
)
FISH: Final = Family(
    (("row", "column"), ("column", "row")),
    "In {inner}, the {digits} can only go in {outer}. Whichever way round, that gives "
    "{all} of those their {digits}, so {ruled_out}.",
)


@cache
def _groups(inner: Kind, outer: Kind) -> list[list[Options]]:
    """The inner demands that can share outer ones: those of one unit, or else of one digit."""
    groups: list[list[Options]] = [[] for _ in range(SIDE)]
    for demand in demands(inner).all:
        rank, square = divmod(first_of(demand), SQUARES)
        if inner == "square" and outer != "square":
            number = unit_number(outer, square)
        elif outer == "square" and inner != "square":
            number = unit_number(inner, square)
        else:
            number = rank
        groups[number].append(demand)
    return groups


def _covers(group: Sequence[Options], outer: Kind, size: int, candidates: Options) -> list[Cover]:
    """Each demand of `group` that lies inside `size` outer demands or fewer."""
    holding = demands(outer).holding
    covers = []
    for demand in group:
        left = uncovered = demand & candidates
        spoken_for = count = 0
        while uncovered and count < size:
            spoken_for |= holding[uncovered.bit_length() - 1]
            uncovered &= ~spoken_for
            count += 1
        if left and not uncovered:
            covers.append((left, spoken_for))
    return covers


def _unions(covers: Sequence[Cover], count: int, most: int) -> Iterator[Cover]:
    """Each `count` of them whose outer demands come to `most` options or fewer."""
    if count == 1:
        yield from covers
        return
    for at in range(len(covers) - count + 1):
        pattern, spoken_for = covers[at]
        joined = [
            (pattern | other, spoken_for | more)
            for other, more in covers[at + 1 :]
            if (spoken_for | more).bit_count() <= most
        ]
        yield from _unions(joined, count - 1, most)
