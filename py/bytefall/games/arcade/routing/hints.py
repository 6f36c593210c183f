"""The next square that a line must take, and why."""

from itertools import groupby
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.routing.engine import Line, Settings, State, move_for, pair_of, start
from bytefall.games.arcade.routing.position import Forced, Position
from bytefall.games.arcade.routing.solver import Refutation, Step, next_step, solve
from bytefall.kit.work import Work

# The shortest argument is looked for first. The last is longer than any chain of steps.
_FORESIGHTS: Final = (1, 2, 3, 5, 8, 12, 100)

_FORCED: Final = {
    "only exit": "Line {pair} has only one way on from {tip}: to {to}.",
    "corner": (
        "{to} must be filled and has just two open sides, so a line uses both. "
        "One of them is line {pair} at {tip}."
    ),
}
_FAULTS: Final = {
    "dead end": "leave {square} a dead end",
    "boxed in": "box in line {pair} at {square}",
    "cut apart": "cut the two {pair}s off from each other",
    "sealed off": "leave no line able to fill the space at {square}",
}


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return Hint("The grid is complete.", ())
    answer = yield from solution(state.settings)
    if answer is not None and (mistake := _mistake(state, answer)):
        return mistake
    position = Position.of(state.size, state.lines)
    found = yield from next_step(position, _FORESIGHTS)
    if found is None:
        return Hint("No next step can be proved on this grid.", ())
    return _explain(state, position, found)


def solution(settings: Settings) -> Work[tuple[Line, ...] | None]:
    """The whole line from each bit, or None for a grid that reasoning does not solve."""
    state = start(settings, "")
    position = Position.of(state.size, state.lines)
    steps = yield from solve(position, (1, _FORESIGHTS[-1]))
    if not position.solved:
        return None
    halves = list(state.lines)
    for found in steps:
        halves[found.line] += (position.cell(found.square),)
    # A pair's two halves share the square where they met.
    return tuple(half + halves[index ^ 1][-2::-1] for index, half in enumerate(halves))


def _mistake(state: State, answer: tuple[Line, ...]) -> Hint | None:
    for index, (line, right) in enumerate(zip(state.lines, answer, strict=True)):
        for length, (drawn, wanted) in enumerate(zip(line, right, strict=False)):
            if drawn != wanted:
                last = cell_name(line[length - 1])
                reason = (
                    f"Line {pair_of(index)} takes a wrong turn from {last} to {cell_name(drawn)}: "
                    f"the grid cannot be finished that way. Take it back to {last}."
                )
                return Hint(reason, (move_for(line[:length]),), line[length:], line[:length])
    return None


def _explain(state: State, position: Position, found: Step) -> Hint:
    line, to = state.lines[found.line], position.cell(found.square)
    names = {"pair": pair_of(found.line), "tip": cell_name(line[-1]), "to": cell_name(to)}
    evidence: list[Cell] = [line[-1]]
    if isinstance(found, Forced):
        reason = _FORCED[found.kind].format_map(names)
    else:
        sentences = ["Line {pair} must go from {tip} to {to}.".format_map(names)]
        for refutation in found.refutations:
            sentences.append(_ruled_out(position, refutation))
            evidence += (position.cell(square) for _, square in refutation.steps)
            evidence += position.cells(refutation.fault.squares)
        reason = " ".join(sentences)
    return Hint(reason, (move_for((*line, to)),), (to,), tuple(dict.fromkeys(evidence)))


def _ruled_out(position: Position, refutation: Refutation) -> str:
    (_, first), *forced = ((line, cell_name(position.cell(to))) for line, to in refutation.steps)
    fault = refutation.fault
    square = cell_name(position.cells(fault.squares)[0])
    outcome = _FAULTS[fault.kind].format(square=square, pair=pair_of(fault.line))
    if not forced:
        return f"Going to {first} would {outcome}."
    pushes = [
        f"line {pair_of(line)} to {'-'.join(name for _, name in steps)}"
        for line, steps in groupby(forced, key=lambda step: step[0])
    ]
    return f"Going to {first} would force {', then '.join(pushes)}, and so {outcome}."
