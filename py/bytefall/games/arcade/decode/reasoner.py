"""Finds the plainest deduction that a grid's marks allow, and the next one after that."""

from contextlib import suppress
from math import inf
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, OutOfEffort
from bytefall.games.arcade.decode import what_if
from bytefall.games.arcade.decode.engine import FILLED, State, lines
from bytefall.games.arcade.decode.explanations import (
    explain_finding,
    explain_what_if,
    give_away,
    is_tellable,
)
from bytefall.games.arcade.decode.grid import MILLISECOND, Grid, Guess
from bytefall.games.arcade.decode.placements import Known
from bytefall.games.arcade.decode.techniques import TECHNIQUES, Finding, Technique
from bytefall.kit.work import Work

_LONG: Final = 8  # sweeps
_WHAT_IFS_COMPARED: Final = 6
_EFFORT_PER_SEARCH: Final = 70 * MILLISECOND
_EFFORT_TO_GIVE_AWAY: Final = 20 * MILLISECOND
# The size of the largest deal, in which no short what-if may be overlooked.
_SEARCHED_IN_FULL: Final = 25 * 25
_LINES_PER_SLICE: Final = 16


class _Findings:
    """One technique's best finding in each line. It looks again only at lines that have changed."""

    def __init__(self, technique: Technique, line_count: int) -> None:
        self.technique = technique
        self.changed = set(range(line_count))
        self._found: dict[int, Finding] = {}
        self._ranks: dict[int, tuple[int, int]] = {}

    def best(self, known: list[Known]) -> Work[tuple[int, Finding] | None]:
        """The line where it proves most."""
        while self.changed:
            line = self.changed.pop()
            self._look_at(line, known[line])
            if len(self.changed) % _LINES_PER_SLICE == _LINES_PER_SLICE - 1:
                yield
        if not self._ranks:
            return None
        line = max(self._ranks, key=self._ranks.__getitem__)
        return line, self._found[line]

    def _look_at(self, line: int, known: Known) -> None:
        self._ranks.pop(line, None)
        most, blank = 0, known.blank
        for finding in self.technique(known) if blank else ():
            if (news := ((finding.fill | finding.cross) & blank).bit_count()) > most:
                most, self._found[line], self._ranks[line] = news, finding, (news, -line)


class Reasoner:
    """The marks must agree with any `answer` that it is given. That only spares it hopeless
    what-ifs: each deduction stands without it.
    """

    def __init__(self, state: State) -> None:
        self.effort = 0  # spent on what-ifs
        self._settings = state.settings
        self._lines = lines(state)
        self._known = list(map(Known.of, self._lines))
        self._findings = [_Findings(technique, len(self._lines)) for technique in TECHNIQUES]

    @property
    def finished(self) -> bool:
        rows = self._known[: len(self._settings.row_clues)]
        return all(row.filled.bit_count() == sum(row.clue) for row in rows)

    def mark(self, cell: Cell, answer: tuple[str, ...]) -> None:
        column, row = cell
        is_filled = answer[row][column] == FILLED
        for line, square in ((row, 1 << column), (len(answer) + column, 1 << row)):
            clue, length, filled, crossed = self._known[line]
            marks = (filled | square, crossed) if is_filled else (filled, crossed | square)
            self._known[line] = Known(clue, length, *marks)
            for findings in self._findings:
                findings.changed.add(line)

    def by_one_line(self) -> Work[Hint | None]:
        for findings in self._findings:
            if best := (yield from findings.best(self._known)):
                line, finding = best
                return explain_finding(self._lines[line], finding, self._known[line].blank)
        return None

    def by_what_if(self, answer: tuple[str, ...]) -> Work[Hint | None]:
        """For when no single line proves a square."""
        grid = Grid(self._settings)
        in_full = grid.width * grid.height <= _SEARCHED_IN_FULL
        grid.limit = inf if in_full else _EFFORT_PER_SEARCH
        found = yield from self._refutations(grid, answer, what_if.SHORT)
        if not found:
            grid.limit = grid.effort + _EFFORT_PER_SEARCH
            found = yield from self._refutations(grid, answer, _LONG)
        self.effort += grid.effort
        if not found:
            return None
        return explain_what_if(self._lines, min(found, key=lambda each: each.length))

    def from_solution(self, answer: tuple[str, ...]) -> Work[Hint]:
        """Of the squares that it has time to try, the one from which most follows."""
        grid = Grid(self._settings, _EFFORT_TO_GIVE_AWAY)
        marks = grid.marks_of(self._known)
        gains: dict[Guess, int] = {}
        with suppress(OutOfEffort):
            for wrong in what_if.wrong_guesses(grid, marks, answer):
                gains[wrong.opposite] = 0
                after = yield from grid.suppose(marks, wrong.opposite)
                gains[wrong.opposite] = sum(map(int.bit_count, after or ()))
        return give_away(max(gains, key=gains.__getitem__))

    def _refutations(
        self, grid: Grid, answer: tuple[str, ...], sweeps: int
    ) -> Work[list[what_if.Refutation]]:
        marks = grid.marks_of(self._known)
        found: list[what_if.Refutation] = []
        with suppress(OutOfEffort):
            for guess in what_if.wrong_guesses(grid, marks, answer):
                if (yield from what_if.fails(grid, marks, guess, sweeps)):
                    arguments = yield from what_if.refutations(grid, marks, guess, sweeps)
                    found += filter(is_tellable, arguments)
                if len(found) >= _WHAT_IFS_COMPARED:
                    break
        return found
