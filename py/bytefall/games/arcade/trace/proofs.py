"""All that follows from the open numbers without opening another block, and how."""

from collections.abc import Sequence
from typing import NamedTuple

from bytefall.games.arcade.trace.engine import NUMBERS, State
from bytefall.games.arcade.trace.grid import Blocks, Grid
from bytefall.games.arcade.trace.logic import COUNTER, Deduction, by_counter, clues, simplest
from bytefall.kit.work import Work


class Step(NamedTuple):
    deduction: Deduction
    settled: Blocks  # what it is the first to prove
    known: Blocks  # what had been proved when it was found


def prove(state: State, given: Blocks = 0) -> Work[list[Step]]:
    """The most direct steps first. It trusts no flag, but takes the blocks `given` as infected."""
    grid, infected, opened = state.size.grid, state.infected, state.showing(NUMBERS)
    steps: list[Step] = []
    proved = given
    while True:
        known = proved
        numbers = clues(grid, infected, opened, known)
        # One step with two numbers is easier to follow than a long way round with one.
        found = yield from simplest(numbers, least_depth=2)
        if not found:
            unknown = grid.all & ~opened & ~known
            last = yield from by_counter(numbers, unknown, (infected & unknown).bit_count())
            if not last:
                return steps
            found = [last]
        for deduction in found:
            if settled := (deduction.infected | deduction.safe) & ~proved:
                steps.append(Step(deduction, settled, known))
                proved |= settled


def proof_of(block: Blocks, steps: Sequence[Step], grid: Grid) -> list[Step]:
    """Only the steps that `block` rests on, in order."""
    needed, proof = block, []
    for step in reversed(steps):
        if step.settled & needed:
            proof.append(step)
            needed |= _grounds(step, grid)
    return proof[::-1]


def _grounds(step: Step, grid: Grid) -> Blocks:
    grounds = 0
    for clue in step.deduction.heavy + step.deduction.light:
        grounds |= grid.all if clue.at == COUNTER else grid.around[clue.at]
    return grounds & step.known
