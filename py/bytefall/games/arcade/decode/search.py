"""Counts the solutions of any clues: by lines, then by probing squares, then by guessing."""

from collections.abc import Callable
from contextlib import suppress
from operator import and_
from typing import Final

from bytefall.games.arcade.common import OutOfEffort
from bytefall.games.arcade.decode.engine import Settings
from bytefall.games.arcade.decode.grid import MILLISECOND, Grid, Guess, Marks
from bytefall.kit.work import Work

Solution = tuple[str, ...]
# From an unfinished grid to fuller ones that share out all its solutions, the likeliest last.
Split = Callable[[Grid, Marks], Work[list[Marks]]]

_GUESSING_PER_SQUARE: Final = MILLISECOND // 20
_EFFORT_FOR_ANSWER: Final = 1000 * MILLISECOND


def solutions(settings: Settings, effort: int) -> Work[list[Solution]]:
    """None, the only one, or two of several. Raises OutOfEffort rather than go on for long."""
    grid = Grid(settings, effort)
    marks = yield from grid.solve_lines()
    if marks is None:
        return []
    found: set[Solution] = set()
    # Where clues leave much freedom, any guess will do, and probing would only waste time.
    with suppress(OutOfEffort):
        grid.limit = min(effort, grid.effort + _GUESSING_PER_SQUARE * grid.width * grid.height)
        return (yield from _search(grid, marks, _guess, found))
    grid.limit = effort
    return (yield from _search(grid, marks, _probe, found))


def solution(settings: Settings) -> Work[Solution | None]:
    """None if there is not exactly one, or if it is hard to find, as only a forged link's is."""
    if settings.solution:
        return settings.solution
    try:
        found = yield from solutions(settings, _EFFORT_FOR_ANSWER)
    except OutOfEffort:
        return None
    return found[0] if len(found) == 1 else None


def _search(grid: Grid, start: Marks, split: Split, found: set[Solution]) -> Work[list[Solution]]:
    waiting = [start]
    while waiting and len(found) < 2:
        marks = waiting.pop()
        grid.effort += grid.height
        if any(grid.blanks(marks)):
            waiting += yield from split(grid, marks)
        else:
            found.add(grid.drawing(marks))
    return sorted(found)


def _guess(grid: Grid, marks: Marks) -> Work[list[Marks]]:
    row, blank = next((row, blank) for row, blank in enumerate(grid.blanks(marks)) if blank)
    return (yield from _both_ways(grid, marks, Guess((blank.bit_length() - 1, row), False)))


def _probe(grid: Grid, marks: Marks) -> Work[list[Marks]]:
    """Tries corners both ways. It keeps whatever that proves, or else splits where most follows."""
    before, known = marks, _count(marks)
    best, best_score = [], 0
    for cell in grid.open_cells(marks).corners:
        if not grid.is_blank(marks, cell):
            continue
        ways = yield from _both_ways(grid, marks, Guess(cell, True))
        if not ways:
            return []
        marks = list(map(and_, ways[0], ways[-1]))
        grid.effort += len(marks) // 2
        if marks == before:
            gains = [_count(way) - known for way in ways]
            if (score := gains[0] * gains[1]) > best_score:
                best, best_score = ways if gains[0] < gains[1] else ways[::-1], score
    return best if marks == before else [marks]


def _both_ways(grid: Grid, marks: Marks, guess: Guess) -> Work[list[Marks]]:
    ways = (yield from grid.suppose(marks, guess)), (yield from grid.suppose(marks, guess.opposite))
    return [way for way in ways if way]


def _count(marks: Marks) -> int:
    return sum(map(int.bit_count, marks))
