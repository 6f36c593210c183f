"""Deals boards that logic clears from their opening, and that need their level's reasoning."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Grade, Size
from bytefall.games.arcade.trace.engine import (
    INFECTED,
    LARGE_SHAPES,
    SAFE,
    SHAPES,
    Settings,
    Shape,
    shape_of,
)
from bytefall.games.arcade.trace.grid import Blocks, Grid
from bytefall.games.arcade.trace.logic import by_counter, clues, deductions
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

# How many numbers the hardest deduction of a board weighs at once.
DEPTHS: Final[Mapping[Grade, int]] = {"easy": 1, "normal": 2, "hard": 3, "expert": 4}
SIZES: Final = tuple(Size(shape.columns, shape.rows) for shape in LARGE_SHAPES)
_LARGEST_OPENING: Final = 20
_REPAIRS: Final = 30
_PASSES: Final = 8
_HARD_COUNT: Final = 3  # the counter against two numbers is worth four numbers


class _Attempt(NamedTuple):
    depth: int  # of the deepest deduction that was needed
    stuck_on: Blocks  # what was still unknown when logic ran out; nothing if it did not
    opened: Blocks
    flagged: Blocks


def deal(level: Grade, seed: str, size: Size | None = None) -> Work[Settings]:
    shape = shape_of(level, *size) if size else SHAPES[level]
    if level == "expert" or shape in LARGE_SHAPES:
        rng = Rng(stream(seed, f"trace/{level}/{shape.columns}x{shape.rows}"))
        return _deal_large(level, shape, rng)
    return _deal_small(level, shape, Rng(stream(seed, f"trace/{level}")))


def _deal_small(level: Grade, shape: Shape, rng: Rng) -> Work[Settings]:
    grid = shape.grid
    while True:
        yield
        infected = _scattered(shape, rng)
        # Mending a board where logic sticks is quicker than waiting for a lucky one.
        for _ in range(_REPAIRS):
            opening = _smallest_opening(grid, infected)
            if not 0 < opening.bit_count() <= _LARGEST_OPENING:
                break
            attempt = yield from _solve(grid, infected, opening, 0, DEPTHS[level])
            if attempt.stuck_on:
                infected = _repaired(grid, infected, attempt.stuck_on, rng)
            elif attempt.depth == DEPTHS[level]:
                first = grid.cells(opening & grid.blanks(infected))[0]
                return Settings(level, _drawn(grid, infected), first)
            else:
                break


def _deal_large(level: Grade, shape: Shape, rng: Rng) -> Work[Settings]:
    """Logic sticks many times on a large board, so each pass mends it and plays on.

    A repair changes numbers that were already used. Only a pass without one proves the board.
    """
    grid, depth = shape.grid, DEPTHS[level]
    while True:
        yield
        infected = _scattered(shape, rng)
        first = _smallest_opening(grid, infected) & grid.blanks(infected)
        first &= -first
        for _ in range(_PASSES):
            opening = _opening(grid, infected, first)
            if not opening:
                break
            attempt = yield from _solve(grid, infected, opening, 0, depth)
            if not attempt.stuck_on:
                if attempt.depth == depth:
                    return Settings(level, _drawn(grid, infected), grid.cells(first)[0])
                break
            infected = yield from _mended(grid, infected, attempt, depth, rng)
            if not infected:
                break


def _mended(grid: Grid, infected: Blocks, attempt: _Attempt, depth: int, rng: Rng) -> Work[Blocks]:
    """The board once logic has got to its end; nothing if that never took `depth`."""
    deepest = attempt.depth
    for _ in range(_REPAIRS):
        infected = _repaired(grid, infected, attempt.stuck_on, rng)
        opened, flagged = attempt.opened & ~infected, attempt.flagged & infected
        attempt = yield from _solve(grid, infected, opened, flagged, depth)
        deepest = max(deepest, attempt.depth)
        if not attempt.stuck_on:
            break
    return infected if deepest == depth else 0


def _opening(grid: Grid, infected: Blocks, first: Blocks) -> Blocks:
    """What opens with `first`; nothing if that is no blank, or opens too much."""
    blanks = grid.blanks(infected)
    opening = sum(grid.flood(first & blanks, blanks, grid.all))
    return opening if opening.bit_count() <= _LARGEST_OPENING else 0


def _one_of(blocks: Blocks, rng: Rng) -> Blocks:
    return 1 << rng.choice(members(blocks))


def _scattered(shape: Shape, rng: Rng) -> Blocks:
    return sum(1 << at for at in rng.shuffled(shape.grid.around)[: shape.infected])


def _smallest_opening(grid: Grid, infected: Blocks) -> Blocks:
    """The smallest patch that a blank opens, or nothing if the board has no blank."""
    blanks = unvisited = grid.blanks(infected)
    patches = []
    while unvisited:
        patches.append(sum(grid.flood(unvisited & -unvisited, blanks, grid.all)))
        unvisited &= ~patches[-1]
    return min(patches, key=int.bit_count, default=0)


def _solve(
    grid: Grid, infected: Blocks, opened: Blocks, flagged: Blocks, depth_limit: int
) -> Work[_Attempt]:
    """Plays as a careful person would, going deeper only when nothing simpler is left."""
    blanks = grid.blanks(infected)
    deepest = 0
    while opened | infected != grid.all:
        known = clues(grid, infected, opened, flagged)
        proved = 0
        for depth in range(1, depth_limit + 1):
            yield
            for clue in known:
                if depth > 2:
                    yield
                for deduction in deductions(clue, known, depth):
                    proved |= deduction.infected | deduction.safe
            if proved:
                deepest = max(deepest, depth)
                break
        else:
            unknown, last = grid.all & ~opened & ~flagged, None
            if depth_limit == DEPTHS["expert"]:
                last = yield from by_counter(known, unknown, (infected & unknown).bit_count())
            if last is None:
                return _Attempt(deepest, unknown, opened, flagged)
            proved = last.infected | last.safe
            if len(last.heavy + last.light) >= _HARD_COUNT:
                deepest = depth_limit
        flagged |= proved & infected
        opened |= sum(grid.flood(proved & ~infected, blanks, grid.all & ~opened))
    return _Attempt(deepest, 0, opened, flagged)


def _repaired(grid: Grid, infected: Blocks, unknown: Blocks, rng: Rng) -> Blocks:
    """Moves one infected block away from the edge of what logic reached."""
    edge = grid.grown(grid.all & ~unknown & ~infected)
    nearby = infected & edge & unknown or infected & grid.grown(unknown)
    room = unknown & ~infected & ~edge or grid.all & ~infected
    return infected ^ _one_of(nearby, rng) ^ _one_of(room, rng)


def _drawn(grid: Grid, infected: Blocks) -> tuple[str, ...]:
    rows = [[SAFE] * grid.columns for _ in range(grid.rows)]
    for column, row in grid.cells(infected):
        rows[row][column] = INFECTED
    return tuple(map("".join, rows))
