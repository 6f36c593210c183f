"""Deals boards that logic clears from their opening, and that need their level's reasoning."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Level
from bytefall.games.arcade.trace.engine import INFECTED, SAFE, SIZES, Settings
from bytefall.games.arcade.trace.grid import Blocks, Grid
from bytefall.games.arcade.trace.logic import clues, deductions
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

# How many numbers the hardest deduction of a board weighs at once.
DEPTHS: Final[Mapping[Level, int]] = {"easy": 1, "normal": 2, "hard": 3}
_LARGEST_OPENING: Final = 20
_REPAIRS: Final = 30


class _Attempt(NamedTuple):
    depth: int  # of the deepest deduction that was needed
    stuck_on: Blocks  # what was still unknown when logic ran out; nothing if the board was cleared


def deal(level: Level, seed: str) -> Work[Settings]:
    size = SIZES[level]
    grid = size.grid
    rng = Rng(stream(seed, f"trace/{level}"))
    while True:
        yield
        infected = sum(1 << at for at in rng.shuffled(grid.around)[: size.infected])
        # Mending a board where logic sticks is quicker than waiting for a lucky one.
        for _ in range(_REPAIRS):
            opening = _smallest_opening(grid, infected)
            if not 0 < opening.bit_count() <= _LARGEST_OPENING:
                break
            attempt = yield from _solve(grid, infected, opening, DEPTHS[level])
            if attempt.stuck_on:
                infected = _repaired(grid, infected, attempt.stuck_on, rng)
            elif attempt.depth == DEPTHS[level]:
                first = grid.cells(opening & grid.blanks(infected))[0]
                return Settings(level, _drawn(grid, infected), first)
            else:
                break


def _smallest_opening(grid: Grid, infected: Blocks) -> Blocks:
    """The smallest patch that a blank opens, or nothing if the board has no blank."""
    blanks = unvisited = grid.blanks(infected)
    patches = []
    while unvisited:
        patches.append(sum(grid.flood(unvisited & -unvisited, blanks, grid.all)))
        unvisited &= ~patches[-1]
    return min(patches, key=int.bit_count, default=0)


def _solve(grid: Grid, infected: Blocks, opened: Blocks, depth_limit: int) -> Work[_Attempt]:
    """Plays as a careful person would, going deeper only when nothing simpler is left."""
    blanks = grid.blanks(infected)
    flagged = deepest = 0
    while opened | infected != grid.all:
        known = clues(grid, infected, opened, flagged)
        proved = 0
        for depth in range(1, depth_limit + 1):
            for clue in known:
                yield
                for deduction in deductions(clue, known, depth):
                    proved |= deduction.infected | deduction.safe
            if proved:
                deepest = max(deepest, depth)
                break
        else:
            return _Attempt(deepest, grid.all & ~opened & ~flagged)
        flagged |= proved & infected
        opened |= sum(grid.flood(proved & ~infected, blanks, grid.all & ~opened))
    return _Attempt(deepest, 0)


def _repaired(grid: Grid, infected: Blocks, unknown: Blocks, rng: Rng) -> Blocks:
    """Moves one infected block away from the edge of what logic reached."""
    edge = grid.grown(grid.all & ~unknown & ~infected)
    nearby = infected & edge & unknown or infected & grid.grown(unknown)
    room = unknown & ~infected & ~edge or grid.all & ~infected
    return infected ^ 1 << rng.choice(members(nearby)) ^ 1 << rng.choice(members(room))


def _drawn(grid: Grid, infected: Blocks) -> tuple[str, ...]:
    rows = [[SAFE] * grid.columns for _ in range(grid.rows)]
    for column, row in grid.cells(infected):
        rows[row][column] = INFECTED
    return tuple(map("".join, rows))
