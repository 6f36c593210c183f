"""A mistake if there is one, and otherwise the plainest deduction."""

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.decode.clues import is_broken
from bytefall.games.arcade.decode.engine import BLANK, CROSSED, FILLED, State, Stroke, lines
from bytefall.games.arcade.decode.reasoner import Reasoner
from bytefall.games.arcade.decode.search import solution
from bytefall.kit.work import Work


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return Hint("The picture is complete.", ())
    answer = yield from solution(state.settings)
    if answer and (mistake := (yield from _mistake(state, answer))):
        return mistake
    reasoner = Reasoner(state)
    yield
    if deduction := (yield from reasoner.by_one_line()):
        return deduction
    if not answer:
        return Hint("No single row or column proves another square.", ())
    return (yield from reasoner.by_what_if(answer)) or (yield from reasoner.from_solution(answer))


def _mistake(state: State, answer: tuple[str, ...]) -> Work[Hint | None]:
    wrong = [
        (column, row)
        for row, marks in enumerate(state.rows)
        for column, mark in enumerate(marks)
        if mark != BLANK and (mark == FILLED) != (answer[row][column] == FILLED)
    ]
    if not wrong:
        return None
    for line in lines(state):
        yield
        if is_broken(line):
            cell = next(cell for cell in line.cells if cell in wrong)
            return _correction(state, cell, f"{line.name} can no longer match its clue", line.cells)
    return _correction(state, wrong[0], "the clues cannot all be met with it there", ())


def _correction(state: State, cell: Cell, why: str, evidence: tuple[Cell, ...]) -> Hint:
    crossed = state.rows[cell[1]][cell[0]] == CROSSED
    tool, verb = ("uncross", "crossed out") if crossed else ("unfill", "filled")
    reason = f"{cell_name(cell)} should not be {verb}: {why}."
    return Hint(reason, (Stroke(tool, cell, cell).move,), (cell,), evidence, "mistake")
