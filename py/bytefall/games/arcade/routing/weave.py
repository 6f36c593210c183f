"""A full grid of lines, none running beside itself, that can be reshaped a square at a time."""

from functools import cache
from typing import Final

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.routing.engine import EMPTY, LETTERS
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

SHORTEST: Final = 3
_STIRS_PER_SQUARE: Final = 40
_STIRS_PER_SLICE: Final = 60


@cache
def _neighbours(size: int) -> dict[Cell, tuple[Cell, ...]]:
    cells = [(column, row) for row in range(size) for column in range(size)]
    neighbours = {}
    for column, row in cells:
        sides = ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
        neighbours[column, row] = tuple(
            side for side in sides if min(side) >= 0 and max(side) < size
        )
    return neighbours


class Weave:
    def __init__(self, size: int) -> None:
        """Every square starts as a line of its own."""
        self.size = size
        self.neighbours = _neighbours(size)
        self.lines = [[cell] for cell in self.neighbours]
        self.owner = {cell: line for line in self.lines for cell in line}

    def nudge(self, rng: Rng, line: list[Cell], fewest: int, longest: int) -> bool:
        """Lets one end of `line` take a neighbouring line's end, or all of that line."""
        if rng.chance(1, 2):
            line.reverse()
        for cell in rng.shuffled(self.neighbours[line[-1]]):
            other = self.owner[cell]
            if other is line or cell not in (other[0], other[-1]):
                continue
            if cell != other[0]:
                other.reverse()
            may_join = len(self.lines) > fewest and len(line) + len(other) <= longest
            if may_join and self._contacts(line, other) == 1:
                self._take(line, other, len(other))
                self.lines.remove(other)
                return True
            may_shrink = len(other) > SHORTEST and len(line) < longest
            if may_shrink and self._contacts(line, [cell]) == 1:
                self._take(line, other, 1)
                return True
        return False

    def graft(self, rng: Rng, line: list[Cell]) -> None:
        """Lets one end of `line` take a neighbouring line from that square on."""
        if rng.chance(1, 2):
            line.reverse()
        cell = rng.choice(self.neighbours[line[-1]])
        other = self.owner[cell]
        if other is line:
            return
        if rng.chance(1, 2):
            other.reverse()
        at = other.index(cell)
        if len(other) - at > SHORTEST and self._contacts(line, other[: at + 1]) == 1:
            other[: at + 1] = other[at::-1]
            self._take(line, other, at + 1)

    def split(self, line: list[Cell], at: int) -> None:
        """Makes a new line of the squares before `at`."""
        self.lines.append([])
        self._take(self.lines[-1], line, at)

    def stir(self, rng: Rng, line: list[Cell], fewest: int) -> None:
        if rng.chance(1, 2):
            self.nudge(rng, line, fewest, len(self.owner))
        else:
            self.graft(rng, line)

    def rows(self, rng: Rng) -> tuple[str, ...]:
        """The puzzle, with its pairs lettered at random."""
        grid = [[EMPTY] * self.size for _ in range(self.size)]
        for letter, line in zip(LETTERS, rng.shuffled(self.lines), strict=False):
            for column, row in (line[0], line[-1]):
                grid[row][column] = letter
        return tuple("".join(row) for row in grid)

    def _contacts(self, line: list[Cell], cells: list[Cell]) -> int:
        return sum(self.owner[side] is line for cell in cells for side in self.neighbours[cell])

    def _take(self, line: list[Cell], other: list[Cell], count: int) -> None:
        for cell in other[:count]:
            line.append(cell)
            self.owner[cell] = line
        del other[:count]


def woven(size: int, pairs: int, rng: Rng) -> Work[Weave]:
    """A weave of just so many lines, however long."""
    while True:
        weave = Weave(size)
        for stirs in range(_STIRS_PER_SQUARE * size * size):
            weave.stir(rng, rng.choice(weave.lines), pairs)
            if len(weave.lines) == pairs and min(map(len, weave.lines)) >= SHORTEST:
                return weave
            if stirs % _STIRS_PER_SLICE == 0:
                yield
