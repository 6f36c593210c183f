"""The simplest next step in the grid.

Players use pencil marks in many ways. Only full notes are taken for the candidates, and only after
they have been checked against the solution, so no marks can make a hint say something false.
"""

from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.engine import CONFIRM, State, erase, write
from bytefall.games.arcade.checksum.grid import EMPTY, cell_of, twins_of
from bytefall.games.arcade.checksum.logic import Position, position_of, singles
from bytefall.games.arcade.checksum.notes import (
    filled_in,
    fitting,
    has_full_notes,
    keeping_notes,
    renote,
)
from bytefall.games.arcade.checksum.options import (
    Options,
    candidate_of,
    demands,
    first_of,
    notes_of,
    options_in,
    options_noted,
    square_and_digit,
    squares_of,
)
from bytefall.games.arcade.checksum.search import solutions
from bytefall.games.arcade.checksum.solver import next_step
from bytefall.games.arcade.checksum.techniques.step import Step, after, squares_named, stated
from bytefall.games.arcade.common import Candidate, Cell, Diagram, Hint, cell_name
from bytefall.games.arcade.wording import GAME_OVER, named
from bytefall.kit.work import Work

_MISTAKE: Final = "mistake"
_MOST_SLIPS: Final = 3  # notes that miss more of the solution were never meant as candidates
_MOST_SKIPPED: Final = 8
# No dealt grid comes to this, but a link may hold any grid.
_NO_ONE_SOLUTION: Final = Hint(
    "These givens do not have exactly one solution, so reasoning cannot finish the grid.",
    (),
    technique="none",
)


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    try:
        (solution,) = yield from solutions(state.settings.givens)
    except ValueError:  # too few, too many, or too hard to count
        return _NO_ONE_SOLUTION
    if wrong := options_in(state.grid) & ~solution:
        return _wrong_number(state, wrong)
    if EMPTY not in state.grid:
        reason = "Every square is filled. Confirm the checksum."
        return Hint(reason, (CONFIRM,), technique="confirm")

    position = position_of(state.grid)
    if not singles(position) and has_full_notes(state):
        erased = position.candidates & ~options_noted(filled_in(state))
        if not erased & solution:
            position = position.without(erased)
        elif (erased & solution).bit_count() <= _MOST_SLIPS:
            return _wrong_notes(state, erased & solution)
    return (yield from _first_unwritten(state, position, solution))


def explain(state: State, position: Position, step: Step) -> Hint:
    evidence = _cells(step.lit | step.shaded)
    if step.places:
        square, digit = square_and_digit(first_of(step.places))
        move = write(cell_of(square), digit)
        return Hint(step.text, (move,), _cells(step.places), evidence, step.technique)
    diagram = Diagram(
        notes_of(position.candidates),
        _candidates(step.lit),
        _candidates(step.shaded),
        _candidates(step.removes),
        tuple(
            (candidate_of(start), candidate_of(end), strong) for start, end, strong in step.links
        ),
    )
    move = renote(state, notes_of(position.candidates & ~step.removes))
    return Hint(step.text, (move,), _cells(step.removes), evidence, step.technique, diagram=diagram)


def _first_unwritten(state: State, position: Position, solution: Options) -> Work[Hint]:
    """Passes over steps that a few pencil marks show the player to have found."""
    skipped = 0
    while step := (yield from next_step(position)):
        losers = notes_of(step.removes)
        unwritten = any(
            lost and (not marks or set(marks) & set(lost))
            for lost, marks in zip(losers, state.marks, strict=True)
        )
        if step.places or unwritten or skipped == _MOST_SKIPPED:
            return explain(state, position, step)
        position, skipped = after(position, step), skipped + 1
    return _from_solution(position, solution)


def _from_solution(position: Position, solution: Options) -> Hint:
    open_squares = filter(None, (square & position.candidates for square in demands("square").all))
    option = first_of(min(open_squares, key=int.bit_count) & solution)
    square, digit = square_and_digit(option)
    cell = cell_of(square)
    reason = f"No step from here is short enough to explain. In the solution, {stated(option)}."
    return Hint(reason, (write(cell, digit),), (cell,), technique="solution", from_solution=True)


def _wrong_number(state: State, wrong: Options) -> Hint:
    squares = squares_of(wrong)
    square = next((square for square in squares if twins_of(state.grid, square)), squares[0])
    cell, twins = cell_of(square), tuple(map(cell_of, twins_of(state.grid, square)))
    reason = f"The {state.grid[square]} at {cell_name(cell)} is wrong"
    if twins:
        reason += f": it clashes with {named(twins)}."
    else:
        reason += ". It clashes with nothing yet, but the grid cannot be finished with it there."
    keeps_notes = any(state.marks) and has_full_notes(state)
    move = keeping_notes(state, erase(cell)) if keeps_notes else erase(cell)
    return Hint(reason, (move,), (cell,), twins, _MISTAKE)


def _wrong_notes(state: State, missing: Options) -> Hint:
    wanted, fit = list(state.marks), fitting(state.grid)
    for square in squares_of(missing):
        wanted[square] = fit[square]
    reason = (
        f"The notes at {squares_named(missing)} leave out the number that belongs there. "
        "Put back every number that fits, and rule them out again."
    )
    return Hint(reason, (renote(state, wanted),), _cells(missing), technique=_MISTAKE)


def _cells(options: Options) -> tuple[Cell, ...]:
    return tuple(map(cell_of, squares_of(options)))


def _candidates(options: Options) -> tuple[Candidate, ...]:
    return tuple(map(candidate_of, members(options)))
