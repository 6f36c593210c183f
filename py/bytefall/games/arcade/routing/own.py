"""The player's own numberlinks. A code is the rows of letters, with `-` between them."""

from collections.abc import Sequence
from typing import Final

from bytefall.games.arcade.common import Grade, OutOfEffort
from bytefall.games.arcade.own import OwnPuzzle, OwnPuzzles, Step, Verdict
from bytefall.games.arcade.own_text import gathered, lines_of
from bytefall.games.arcade.routing import count
from bytefall.games.arcade.routing.engine import EMPTY, LETTERS, MAX_SIZE, Settings, start, step
from bytefall.games.arcade.routing.hints import keeps_apart, next_finding, solution
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.reading import check_pairs, read_grids
from bytefall.games.arcade.routing.solver import FORESIGHTS, solve
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work

LIMITS: Final = f"up to {MAX_SIZE}×{MAX_SIZE}, with up to {len(LETTERS)} pairs"
_ROW_END: Final = "-"
_BLANK: Final = "_"  # a full stop at the end of a link is often left behind


def read(text: str) -> list[OwnPuzzle]:
    grids = read_grids(lines_of(text))
    return gathered((OwnPuzzle(code_of(rows), title) for rows, title in grids))


def code_of(rows: Sequence[str]) -> str:
    return _ROW_END.join(rows).replace(EMPTY, _BLANK)


def check(code: str) -> Work[Verdict]:
    rows = _rows(code)
    # Reasoning that assumes nothing is a proof in itself, and quicker than a search.
    proved = yield from solution(Settings("expert", _renamed(rows, rows)))
    try:
        found = [proved] if proved else (yield from count.solutions(rows))
    except OutOfEffort:
        raise BadInput(
            "the search gave up before it could tell how many solutions this grid has: "
            "it has too much open space for its pairs"
        ) from None
    if len(found) != 1:
        return Verdict(len(found))
    grade, steps = yield from explain(rows, keeps_apart(found[0]))
    return Verdict(1, count.lettered(rows, found[0]), grade, tuple(steps))


def settings(code: str, verdict: Verdict) -> Settings:
    rows = _rows(code)
    lettered = _renamed(verdict.solution or (), rows)
    return Settings(verdict.grade or "expert", _renamed(rows, rows), lettered)


def _rows(code: str) -> tuple[str, ...]:
    if len(code) > MAX_SIZE * (MAX_SIZE + 1) or not set(code) <= {*LETTERS, _BLANK, _ROW_END}:
        raise BadInput(f"this is not the code of a numberlink, {LIMITS}")
    rows = tuple(code.replace(_BLANK, EMPTY).split(_ROW_END))
    check_pairs([letter for letter in code if letter in LETTERS])
    start(Settings("expert", _renamed(rows, rows)), "")
    return rows


def _pairs(rows: Sequence[str]) -> str:
    return "".join(sorted(set("".join(rows)) - {EMPTY}))


def _renamed(grid: Sequence[str], rows: Sequence[str]) -> tuple[str, ...]:
    """`grid` with the pairs of `rows` lettered from A without a gap, as the rules want them."""
    pairs = _pairs(rows)
    table = str.maketrans(pairs, LETTERS[: len(pairs)])
    return tuple(row.translate(table) for row in grid)


def _grade_at_the_tips(rows: Sequence[str]) -> Work[Grade]:
    state = start(Settings("expert", _renamed(rows, rows)), "")
    position = Position.of(state.size, state.lines)
    for grade, foresights in FORESIGHTS.items():
        yield from solve(position, foresights)
        if position.solved:
            return grade
    return "expert"


def explain(rows: Sequence[str], apart: bool) -> Work[tuple[Grade | None, list[Step]]]:
    """The grade, if the hints finish the grid, and their steps. These call lines by letter."""
    grade = yield from _grade_at_the_tips(rows)
    state = start(Settings(grade, _renamed(rows, rows)), "")
    names = sorted(2 * _pairs(rows))
    steps: list[Step] = []
    while state.status == "playing":
        yield
        finding = yield from next_finding(state, names, apart)
        if finding is None:
            return None, steps
        for move in finding.hint(state).moves:
            state, _ = step(state, move)
        steps.append({"technique": finding.technique, "text": finding.text})
    return grade, steps


OWN: Final = OwnPuzzles(read, check, settings)
