"""In words: the steps that `solver` finds at the tips of the lines."""

from itertools import groupby
from typing import Final

from bytefall.games.arcade.common import Cell, cell_name
from bytefall.games.arcade.routing.engine import Mark, State
from bytefall.games.arcade.routing.finding import Finding, Names
from bytefall.games.arcade.routing.position import Forced, Position
from bytefall.games.arcade.routing.solver import Refutation, next_step
from bytefall.kit.work import Work

_FORCED: Final = {
    "only exit": "Line {pair} has only one way on from {tip}: to {to}.",
    "corner": (
        "{to} must be filled and has just two open sides, so a line uses both. "
        "One of them is line {pair} at {tip}."
    ),
}
FAULTS: Final = {
    "dead end": "leave {square} a dead end",
    "boxed in": "box in line {pair} at {square}",
    "cut apart": "cut the two {pair}s off from each other",
    "sealed off": "leave no line able to fill the space at {square}",
}


def at_a_tip(state: State, names: Names, foresights: tuple[int, ...]) -> Work[Finding | None]:
    position = Position.of(state.size, state.lines)
    found = yield from next_step(position, foresights)
    if found is None:
        return None
    tip, to = state.lines[found.line][-1], position.cell(found.square)
    words = {"pair": names[found.line], "tip": cell_name(tip), "to": cell_name(to)}
    marks, evidence = [Mark.between(tip, to)], [tip]
    if isinstance(found, Forced):
        return Finding(found.kind, _FORCED[found.kind].format_map(words), marks, (to,), evidence)
    sentences = ["Line {pair} must go from {tip} to {to}.".format_map(words)]
    for refutation in found.refutations:
        sentences.append(_ruled_out(position, names, refutation))
        evidence += _involved(position, refutation)
    return Finding("looking ahead", " ".join(sentences), marks, (to,), evidence)


def _involved(position: Position, refutation: Refutation) -> list[Cell]:
    cells = [position.cell(square) for _, square in refutation.steps]
    return [*cells, *position.cells(refutation.fault.squares)]


def _ruled_out(position: Position, names: Names, refutation: Refutation) -> str:
    (_, first), *forced = ((line, cell_name(position.cell(to))) for line, to in refutation.steps)
    fault = refutation.fault
    square = cell_name(position.cells(fault.squares)[0])
    outcome = FAULTS[fault.kind].format(square=square, pair=names[fault.line])
    if not forced:
        return f"Going to {first} would {outcome}."
    pushes = [
        f"line {names[line]} to {'-'.join(name for _, name in steps)}"
        for line, steps in groupby(forced, key=lambda step: step[0])
    ]
    return f"Going to {first} would force {', then '.join(pushes)}, and so {outcome}."
