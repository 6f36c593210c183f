"""Solves a grid as a person would, one square at a time.

Each step is the only one that the rules allow, so reaching the end proves that there is exactly
one solution. The measure of a step is its foresight: how many squares must be drawn in the head
to see that every other way fails.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Level
from bytefall.games.arcade.routing.position import Fault, Forced, Position, squares_in
from bytefall.kit.work import Work

# What each level needs, where the one before is not enough. With none, every step is forced.
FORESIGHTS: Final[Mapping[Level, tuple[int, ...]]] = {"easy": (), "normal": (1,), "hard": (1, 12)}


class Refutation(NamedTuple):
    steps: tuple[tuple[int, int], ...]  # line and square: the wrong step, then those it forces
    fault: Fault


class Elimination(NamedTuple):
    """A line must go to `square`, since each of its other exits leads to a fault."""

    line: int
    square: int
    refutations: tuple[Refutation, ...]

    @property
    def foresight(self) -> int:
        return max(len(refutation.steps) for refutation in self.refutations)


Step = Forced | Elimination


def refute(position: Position, line: int, square: int, foresight: int) -> Refutation | None:
    trial = position.copy()
    steps = []
    near = 0
    while True:
        trial.advance(line, square)
        steps.append((line, square))
        near |= square | trial.around(square | trial.around(square))
        seen = trial.glance(near)
        if isinstance(seen, Fault):
            return Refutation(tuple(steps), seen)
        if seen is None or len(steps) == foresight:
            fault = trial.split()
            return Refutation(tuple(steps), fault) if fault else None
        line, square = seen.line, seen.square


def eliminate(position: Position, line: int, foresight: int) -> Elimination | None:
    survivor = 0
    refutations = []
    for square in squares_in(position.exits(line)):
        if refutation := refute(position, line, square, foresight):
            refutations.append(refutation)
        elif survivor:
            return None
        else:
            survivor = square
    return Elimination(line, survivor, tuple(refutations)) if survivor else None


def next_step(position: Position, foresights: tuple[int, ...]) -> Work[Step | None]:
    """A forced step; failing that, an elimination within the first of `foresights` to give one."""
    seen = position.glance()
    if seen is not None:
        return seen if isinstance(seen, Forced) else None
    for foresight in foresights:
        for line, tip in enumerate(position.tips):
            if tip:
                yield
                if step := eliminate(position, line, foresight):
                    return step
    return None


def solve(position: Position, foresights: tuple[int, ...]) -> Work[list[Step]]:
    """Advances `position` as far as reasoning goes, and returns the steps."""
    steps = []
    while step := (yield from next_step(position, foresights)):
        position.advance(step.line, step.square)
        steps.append(step)
    yield
    return steps
