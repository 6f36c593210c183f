"""The plainest deduction that any one line allows, and why it holds."""

from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.decode.clues import is_broken
from bytefall.games.arcade.decode.engine import BLANK, CROSSED, FILLED, Line, State, Stroke, lines
from bytefall.games.arcade.decode.placements import Known, places
from bytefall.games.arcade.decode.solver import solution
from bytefall.games.arcade.decode.techniques import TECHNIQUES, Finding
from bytefall.kit.work import Work

_REASONS: Final = {
    "no runs": "There are no runs in {line}, so all of it is empty.",
    "complete": "Every run in {line} is filled in, so the rest of it is empty.",
    "just enough": "The clue of {line} needs every square that is not crossed out.",
    "anchored": (
        "Counting in from the end of {line}, the run of {run} has begun and can only be {room}, "
        "with a gap beside it."
    ),
    "exact": "In {line}, the only place with room for the run of {run} is {room}.",
    "overlap": (
        "In {line}, the run of {run} must lie within {room}. "
        "However it slides, it covers {overlap}."
    ),
    "out of reach": "However the runs of {line} slide, none of them reaches {squares}.",
    "tethered exact": (
        "With the filled squares of {line} all covered, the run of {run} can only be {room}."
    ),
    "tethered overlap": (
        "With the filled squares of {line} all covered, the run of {run} must lie within {room}. "
        "However it slides, it covers {overlap}."
    ),
    "tethered reach": (
        "The runs of {line} must cover its filled squares, so none of them can reach {squares}."
    ),
    "never covered": (
        "Try each run of {line} ({clue}) on {squares}: it is the wrong length for the space, "
        "or it leaves the others no way to fit."
    ),
    "always covered": (
        "Try a gap at {squares}: the runs of {line} ({clue}) can then no longer fit its marks."
    ),
}
# A run with no room to slide is put more simply.
_WHEN_EXACT: Final = {"overlap": "exact", "tethered overlap": "tethered exact"}


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return Hint("The picture is complete.", ())
    answer = yield from solution(state.settings)
    if answer is not None and (mistake := (yield from _mistake(state, answer))):
        return mistake
    open_lines = [(line, Known.of(line)) for line in lines(state) if BLANK in line.marks]
    for technique in TECHNIQUES:
        found = []
        for line, known in open_lines:
            yield
            for finding in technique(known):
                if news := (finding.fill | finding.cross) & known.blank:
                    found.append((news.bit_count(), line, known, finding))
        if found:
            _, line, known, finding = max(found, key=lambda entry: entry[0])
            return _explain(line, known, finding)
    return Hint("No single row or column proves another square.", ())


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
        cells = _cells(line)
        if is_broken(line):
            cell = next(cell for cell in cells if cell in wrong)
            return _correction(state, cell, f"{line.name} can no longer match its clue", cells)
    return _correction(state, wrong[0], "the clues cannot all be met with it there", ())


def _correction(state: State, cell: Cell, why: str, evidence: tuple[Cell, ...]) -> Hint:
    crossed = state.rows[cell[1]][cell[0]] == CROSSED
    tool, verb = ("uncross", "crossed out") if crossed else ("unfill", "filled")
    reason = f"{cell_name(cell)} should not be {verb}: {why}."
    return Hint(reason, (Stroke(tool, cell, cell).move,), (cell,), evidence)


def _explain(line: Line, known: Known, finding: Finding) -> Hint:
    fill, cross = finding.fill & known.blank, finding.cross & known.blank
    kind = finding.kind
    if finding.fill == finding.room:
        kind = _WHEN_EXACT.get(kind, kind)
    reason = _REASONS[kind].format(
        line=line.name,
        clue=" ".join(map(str, line.clue)),
        run=finding.run,
        room=_in_words(line, finding.room),
        overlap=_in_words(line, finding.fill),
        squares=_in_words(line, fill | cross),
    )
    # Crosses come first, since a fill may end the game.
    moves = tuple(
        Stroke(tool, *ends).move
        for tool, squares in (("cross", cross), ("fill", fill))
        for ends in _stretches(line, squares)
    )
    return Hint(reason, moves, tuple(map(line.cell, places(fill | cross))), _cells(line))


def _cells(line: Line) -> tuple[Cell, ...]:
    return tuple(map(line.cell, range(len(line.marks))))


def _stretches(line: Line, squares: int) -> list[tuple[Cell, Cell]]:
    """The first and last cell of each unbroken stretch of `squares`."""
    firsts, lasts = places(squares & ~(squares << 1)), places(squares & ~(squares >> 1))
    return list(zip(map(line.cell, firsts), map(line.cell, lasts), strict=True))


def _in_words(line: Line, squares: int) -> str:
    return " or ".join(
        cell_name(first) if first == last else f"{cell_name(first)} to {cell_name(last)}"
        for first, last in _stretches(line, squares)
    )
