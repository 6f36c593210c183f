"""What is known of a grid, and the singles in it: the demands that have one option left."""

from collections.abc import Sequence
from typing import NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.grid import SQUARES, Grid
from bytefall.games.arcade.checksum.options import (
    EVERY_OPTION,
    KINDS,
    Kind,
    Options,
    compatible_with,
    demands,
    options_in,
)


class Position(NamedTuple):
    placed: Options = 0
    live: Options = EVERY_OPTION  # all that is not ruled out, the placed options too

    @property
    def is_solved(self) -> bool:
        return self.placed.bit_count() == SQUARES

    @property
    def is_broken(self) -> bool:
        return any(demands(kind).unmet(self.live) for kind in KINDS)

    @property
    def candidates(self) -> Options:
        return self.live & ~self.placed

    def placing(self, options: Options) -> "Position":
        live = self.live
        for option in members(options):
            live &= compatible_with(option)
        # Of two options that clash, neither stays placed.
        return Position((self.placed | options) & live, live)

    def without(self, options: Options) -> "Position":
        return Position(self.placed, self.live & ~options)


def position_of(grid: Grid) -> Position:
    return Position().placing(options_in(grid))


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
