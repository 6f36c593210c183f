"""A full grid of lines, none running beside itself, that can be reshaped a square at a time."""

from functools import cache
from typing import Final

from bytefall.games.arcade.common import Cell
from bytefall.kit.rng import Rng

SHORTEST: Final = 3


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

    def _contacts(self, line: list[Cell], cells: list[Cell]) -> int:
        return sum(self.owner[side] is line for cell in cells for side in self.neighbours[cell])

    def _take(self, line: list[Cell], other: list[Cell], count: int) -> None:
        for cell in other[:count]:
            line.append(cell)
            self.owner[cell] = line
        del other[:count]
