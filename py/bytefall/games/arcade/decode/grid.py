"""All that single lines prove, worked out fast enough to try thousands of suppositions.

Lines are numbered as `engine.lines` lists them, and a set of lines is a bit mask. A line's marks
are one number: its filled squares, and above those its crossed ones.
"""

from collections.abc import Iterable
from math import inf
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Cell, OutOfEffort
from bytefall.games.arcade.decode.engine import BLANK, FILLED, Clue, Settings
from bytefall.games.arcade.decode.placements import Known, placements, stretch
from bytefall.kit.work import Work

Marks = list[int]  # of every line
Memory = dict[tuple[Clue, int], dict[int, int]]  # by clue and length: marks, and what they lead to

BROKEN: Final = -1
# Effort is counted, not timed, so that a puzzle gets the same answer on every machine. This much
# takes about a millisecond under CPython.
MILLISECOND: Final = 2500
_MOST_REMEMBERED: Final = 1000  # for one clue


class Guess(NamedTuple):
    cell: Cell
    filled: bool

    @property
    def opposite(self) -> "Guess":
        return Guess(self.cell, not self.filled)


class OpenCells(NamedTuple):
    """Blank squares, by how many of their sides lie on a mark or on the border. The more do, the
    more a guess tends to prove.
    """

    corners: list[Cell]  # two or more
    edges: list[Cell]
    inner: list[Cell]


class Grid:
    """One puzzle's clues. Puzzles of one size that have many in common can share a `memory`."""

    def __init__(
        self, settings: Settings, limit: float = inf, memory: Memory | None = None
    ) -> None:
        self.width = width = len(settings.column_clues)
        self.height = height = len(settings.row_clues)
        self.limit = limit
        self.effort = 0
        self.broken = 0  # the line that last failed to fit its marks
        self._pause_at = MILLISECOND
        self._shift = max(width, height)
        self._lines = [(clue, width) for clue in settings.row_clues]
        self._lines += [(clue, height) for clue in settings.column_clues]
        memory = {} if memory is None else memory
        self._remembered = [memory.setdefault(line, {}) for line in self._lines]

    def marks_of(self, lines: Iterable[Known]) -> Marks:
        return [known.filled | known.crossed << self._shift for known in lines]

    def blanks(self, marks: Marks) -> list[int]:
        """Of each row."""
        whole, shift = stretch(0, self.width), self._shift
        return [whole & ~(row | row >> shift) for row in marks[: self.height]]

    def is_blank(self, marks: Marks, cell: Cell) -> bool:
        column, row = cell
        return not marks[row] >> column & (1 | 1 << self._shift)

    def drawing(self, marks: Marks) -> tuple[str, ...]:
        return tuple(
            "".join(FILLED if row >> column & 1 else BLANK for column in range(self.width))
            for row in marks[: self.height]
        )

    def mark_of(self, line: int, bit: int) -> Guess:
        """What one bit of a line's marks says."""
        crossed, place = divmod(bit, self._shift)
        cell = (place, line) if line < self.height else (line - self.height, place)
        return Guess(cell, not crossed)

    def put(self, marks: Marks, guess: Guess) -> tuple[int, int]:
        """Marks a square. Returns its row and its column, each as a set of lines."""
        (column, row), filled = guess
        shift = 0 if filled else self._shift
        marks[row] |= 1 << column + shift
        marks[self.height + column] |= 1 << row + shift
        return 1 << row, 1 << self.height + column

    def solve_lines(self) -> Work[Marks | None]:
        """From a blank grid. None if the clues contradict each other."""
        marks = [0] * len(self._lines)
        fits = yield from self.follow(
            marks, stretch(0, self.height), stretch(self.height, len(marks))
        )
        return marks if fits else None

    def suppose(self, marks: Marks, guess: Guess) -> Work[Marks | None]:
        """All that follows from `guess`, or None if that breaks a line."""
        after = marks.copy()
        return after if (yield from self.follow(after, *self.put(after, guess))) else None

    def follow(self, marks: Marks, lines: int, crossing: int, sweeps: float = inf) -> Work[bool]:
        """Sweeps `lines`, then `crossing` and all that those changed, and so on, rows and columns
        in turn. False if a line breaks.
        """
        while lines | crossing and sweeps:
            changed = self.sweep(marks, lines)
            if changed == BROKEN:
                return False
            lines, crossing, sweeps = changed | crossing, 0, sweeps - 1
            if self.effort >= self._pause_at:
                if self.effort > self.limit:
                    raise OutOfEffort
                self._pause_at = self.effort + MILLISECOND
                yield
        return True

    def sweep(self, marks: Marks, lines: int) -> int:
        """Settles some rows, or some columns. Returns the crossing lines that this changed."""
        shift, height, remembered = self._shift, self.height, self._remembered
        changed, effort = 0, 3 + lines.bit_count()
        for line in members(lines):
            before = marks[line]
            after = remembered[line].get(before) or self.settled(line, before)
            if after == before:
                continue
            if after == BROKEN:
                self.broken, changed = line, BROKEN
                break
            marks[line], news = after, after ^ before
            first, square = (height, 1 << line) if line < height else (0, 1 << line - height)
            changed |= (news & (1 << shift) - 1 | news >> shift) << first
            effort += 1 + news.bit_count()
            while news:
                bit = news.bit_length() - 1
                news ^= 1 << bit
                if bit < shift:
                    marks[first + bit] |= square
                else:
                    marks[first + bit - shift] |= square << shift
        self.effort += effort
        return changed

    def settled(self, line: int, marks: int) -> int:
        """One line's marks with all that its clue adds to them, or BROKEN."""
        remembered = self._remembered[line]
        if marks not in remembered:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            clue, length = self._lines[line]
            self.effort += 8 + 4 * len(clue)
            whole = (1 << length) - 1
            possible = placements(clue, length, marks & whole, marks >> self._shift)
            remembered[marks] = (
                whole ^ possible.gaps | (whole ^ possible.covered) << self._shift
                if possible
                else BROKEN
            )
        return remembered[marks]

    def open_cells(self, marks: Marks) -> OpenCells:
        blanks = [0, *self.blanks(marks), 0]
        groups = OpenCells([], [], [])
        for row in range(self.height):
            above, blank, below = blanks[row : row + 3]
            left, right = blank << 1, blank >> 1
            inside = above & below & left & right
            edge = above & below & (left | right) | left & right & (above | below)
            for group, squares in zip(groups, (~edge, edge & ~inside, inside), strict=True):
                group += [(column, row) for column in members(blank & squares)]
        self.effort += 8 * self.height + sum(map(len, groups))
        return groups
