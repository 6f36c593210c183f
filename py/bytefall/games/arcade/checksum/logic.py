"""Solving as a person does, for the dealer and the hints alike.

A single is a demand with one option left. Every other technique is one rule: when all the options
of n demands lie inside n other demands, those are spoken for, and lose the rest of their options.
"""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.grid import SQUARES
from bytefall.games.arcade.checksum.options import (
    EVERY_OPTION,
    KINDS,
    Kind,
    Options,
    compatible_with,
    demands,
)
from bytefall.kit.work import Work

TechniqueName = Literal["locked digit", "naked pair", "hidden pair", "x-wing"]


class Technique(NamedTuple):
    name: TechniqueName
    size: int
    inner: Kind
    outer: Kind


# Easiest first.
TECHNIQUES: Final = (
    Technique("locked digit", 1, "box", "row"),
    Technique("locked digit", 1, "box", "column"),
    Technique("locked digit", 1, "row", "box"),
    Technique("locked digit", 1, "column", "box"),
    Technique("naked pair", 2, "square", "box"),
    Technique("naked pair", 2, "square", "row"),
    Technique("naked pair", 2, "square", "column"),
    Technique("hidden pair", 2, "box", "square"),
    Technique("hidden pair", 2, "row", "square"),
    Technique("hidden pair", 2, "column", "square"),
    Technique("x-wing", 2, "row", "column"),
    Technique("x-wing", 2, "column", "row"),
)


class Position(NamedTuple):
    placed: Options = 0
    live: Options = EVERY_OPTION  # all that is not ruled out, the placed options too

    @property
    def is_solved(self) -> bool:
        return self.placed.bit_count() == SQUARES

    def placing(self, options: Options) -> "Position":
        live = self.live
        for option in members(options):
            live &= compatible_with(option)
        # Of two options that clash, neither stays placed.
        return Position((self.placed | options) & live, live)

    def without(self, options: Options) -> "Position":
        return Position(self.placed, self.live & ~options)


class Elimination(NamedTuple):
    technique: Technique
    inner: Options  # the union of the inner demands
    outer: Options

    @property
    def ruled_out(self) -> Options:
        return self.outer & ~self.inner

    def holds_in(self, position: Position) -> bool:
        return not position.live & self.inner & ~self.outer


def singles(position: Position, kinds: Sequence[Kind] = KINDS) -> Options:
    """The unplaced singles of the first of `kinds` that has any."""
    for kind in kinds:
        if found := demands(kind).singles(position.live) & ~position.placed:
            return found
    return 0


def with_singles(position: Position, kinds: Sequence[Kind] = KINDS) -> Position:
    while found := singles(position, kinds):
        position = position.placing(found)
    return position


def next_elimination(
    position: Position, techniques: Sequence[Technique] = TECHNIQUES
) -> Work[Elimination | None]:
    for technique in techniques:
        yield
        if elimination := _find(technique, position.live & ~position.placed):
            return elimination
    return None


def deduce(position: Position, techniques: Sequence[Technique] = TECHNIQUES) -> Work[Position]:
    """Goes as far as singles and the techniques can."""
    while True:
        yield
        position = with_singles(position)
        if position.is_solved:
            return position
        elimination = yield from next_elimination(position, techniques)
        if elimination is None:
            return position
        position = position.without(elimination.ruled_out)


def _find(technique: Technique, undecided: Options) -> Elimination | None:
    holding = demands(technique.outer).holding
    inside: dict[Options, list[Options]] = {}
    for demand in demands(technique.inner).all:
        uncovered = demand & undecided
        outer = size = 0
        while uncovered and size < technique.size:
            outer |= holding[uncovered.bit_length() - 1]
            uncovered &= ~outer
            size += 1
        if uncovered or size < technique.size:
            continue
        group = inside.setdefault(outer, [])
        group.append(demand)
        if len(group) == technique.size and undecided & outer & ~sum(group):
            return Elimination(technique, sum(group), outer)
    return None
