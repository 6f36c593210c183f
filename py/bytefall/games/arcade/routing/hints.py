"""The next link or wall that the board forces, and why."""

from itertools import pairwise
from typing import Final

from bytefall.games.arcade.common import Hint, OutOfEffort, cell_name
from bytefall.games.arcade.routing.count import Routing, routing_of
from bytefall.games.arcade.routing.engine import Mark, Settings, State, move_for, pair_of, start
from bytefall.games.arcade.routing.finding import Finding, Names, onward
from bytefall.games.arcade.routing.link_findings import on_the_sketch
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.solver import solve
from bytefall.games.arcade.routing.tip_findings import at_a_tip
from bytefall.games.arcade.wording import LONGEST_TEXT, named
from bytefall.kit.work import Work

_FORESIGHTS: Final = (1, 2, 3, 5, 8, 12)  # the shortest argument is looked for first
_ANY_FORESIGHT: Final = 100


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return Hint("The grid is complete.", ())
    answer = yield from solution(state.settings)
    if answer is None:
        return Hint("No next step can be proved on this grid.", ())
    if mistake := _wrong_turn(state, answer) or _wrong_mark(state, answer):
        return mistake
    names = [str(pair_of(index)) for index in range(len(state.lines))]
    finding = yield from next_finding(state, names, keeps_apart(answer))
    return finding.hint(state) if finding else _gift(state, answer)


def next_finding(state: State, names: Names, apart: bool) -> Work[Finding | None]:
    """For a board with no mistake on it."""
    if finding := _along_a_mark(state, names):
        return finding
    # Looking ahead from the tips is enough below EXPERT, and needs no pencil.
    foresights = () if state.settings.level == "expert" else _FORESIGHTS
    finding = yield from at_a_tip(state, names, foresights)
    if finding and len(finding.text) <= LONGEST_TEXT:
        return finding
    return (yield from on_the_sketch(state, names, apart))


def solution(settings: Settings) -> Work[Routing | None]:
    """None for a grid that neither brings its solution nor gives it up to looking ahead."""
    if settings.solution:
        try:
            return (yield from routing_of(settings.rows, settings.solution))
        except OutOfEffort:
            return None
    state = start(settings, "")
    position = Position.of(state.size, state.lines)
    steps = yield from solve(position, (1, _ANY_FORESIGHT))
    if not position.solved:
        return None
    halves = list(state.lines)
    for found in steps:
        halves[found.line] += (position.cell(found.square),)
    # A pair's two halves share the square where they met.
    return tuple(half + halves[index ^ 1][-2::-1] for index, half in enumerate(halves))


def keeps_apart(answer: Routing) -> bool:
    """Whether no line runs beside itself, as in nearly every published numberlink."""
    for line in answer[::2]:
        cells = set(line)
        contacts = sum(((x + 1, y) in cells) + ((x, y + 1) in cells) for x, y in line)
        if contacts >= len(line):
            return False
    return True


def _along_a_mark(state: State, names: Names) -> Finding | None:
    for index, line in enumerate(state.lines):
        if pair_of(index) not in state.joined and (to := onward(line, state.marks)):
            text = f"Line {names[index]} goes on from {cell_name(line[-1])} as pencilled in."
            return Finding("pencilled link", text, (), (to,), (line[-1],))
    return None


def _wrong_turn(state: State, answer: Routing) -> Hint | None:
    for index, (line, right) in enumerate(zip(state.lines, answer, strict=True)):
        for length, (drawn, wanted) in enumerate(zip(line, right, strict=False)):
            if drawn != wanted:
                last = cell_name(line[length - 1])
                reason = (
                    f"Line {pair_of(index)} takes a wrong turn from {last} to {cell_name(drawn)}: "
                    f"the grid cannot be finished that way. Take it back to {last}."
                )
                kept = line[:length]
                return Hint(reason, (move_for(kept),), line[length:], kept, "mistake")
    return None


def _wrong_mark(state: State, answer: Routing) -> Hint | None:
    links = {link for line in answer for link in pairwise(line)}
    for mark in state.marks:
        cells = (mark.one, mark.other)
        if mark.linked != (cells in links):
            reason = (
                f"The {'link' if mark.linked else 'wall'} pencilled between {named(cells)} is a "
                "mistake: the grid cannot be finished that way. Rub it out."
            )
            return Hint(reason, (mark.move,), cells, technique="mistake")
    return None


def _gift(state: State, answer: Routing) -> Hint:
    index = next(at for at in range(len(answer)) if pair_of(at) not in state.joined)
    tip, to = state.lines[index][-1], answer[index][len(state.lines[index])]
    text = (
        "Reasoning runs out here, so this square comes from the solution: "
        f"line {pair_of(index)} goes from {cell_name(tip)} to {cell_name(to)}."
    )
    finding = Finding("gift", text, [Mark.between(tip, to)], (to,), (tip,))
    return finding.hint(state)._replace(from_solution=True)
