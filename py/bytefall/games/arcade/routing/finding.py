"""A step of reasoning, and the moves that put it on the board."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bytefall.games.arcade.common import Cell, Hint
from bytefall.games.arcade.routing.engine import Line, Mark, State, move_for

Names = Sequence[str]  # what the text calls each line, as `State.lines` counts them


class Finding(NamedTuple):
    technique: str
    text: str
    marks: Sequence[Mark]
    cells: tuple[Cell, ...]
    evidence: Sequence[Cell]

    def hint(self, state: State) -> Hint:
        """A line takes the links that lead on from its tip. The rest is pencilled in."""
        links = [mark for mark in (*state.marks, *self.marks) if mark.linked]
        moves = []
        drawn: set[Mark] = set()
        for index, line in enumerate(state.lines):
            twin = state.lines[index ^ 1]
            if line[-1] == twin[0] or twin[-1] == line[0] or line[-1] in _cells(drawn):
                continue
            longer = _extended(line, links, twin[-1])
            if longer != line:
                moves.append(move_for(longer))
                drawn |= {Mark.between(*link) for link in pairwise(longer)}
        moves += (mark.move for mark in self.marks if mark not in drawn)
        evidence = tuple(cell for cell in dict.fromkeys(self.evidence) if cell not in self.cells)
        return Hint(self.text, tuple(moves), self.cells, evidence, self.technique)


def onward(line: Line, links: Sequence[Mark]) -> Cell | None:
    """Where a pencilled link leads from the tip of `line`."""
    for one, other, linked in links:
        if linked and line[-1] in (one, other):
            to = other if one == line[-1] else one
            if to not in line:
                return to
    return None


def _extended(line: Line, links: Sequence[Mark], goal: Cell) -> Line:
    while line[-1] != goal and (to := onward(line, links)):
        line += (to,)
    return line


def _cells(marks: set[Mark]) -> set[Cell]:
    return {cell for mark in marks for cell in (mark.one, mark.other)}
