"""A part-drawn grid as a solver sees it: the empty squares, and the tip of each line.

Sets of squares are bit masks. Each row has a spare bit, so that a shift never wraps round.
Every bit on the board has a line of its own: lines 0 and 1 belong to the first pair, and so on.
Nothing here assumes that the solution is unique, or that a line keeps away from itself.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bytefall.games.arcade.common import Cell, Size


class Fault(NamedTuple):
    """Why a position cannot be finished."""

    kind: Literal["dead end", "boxed in", "cut apart", "sealed off"]
    squares: int
    line: int = 0  # for the kinds that are about a line


class Forced(NamedTuple):
    kind: Literal["only exit", "corner"]
    line: int
    square: int


def squares_in(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest
        squares ^= lowest


class Position:
    __slots__ = ("empty", "stride", "tips")

    def __init__(self, stride: int, empty: int, tips: list[int]) -> None:
        self.stride = stride
        self.empty = empty
        self.tips = tips  # both are 0 once a pair is joined

    @classmethod
    def of(cls, size: Size, lines: Sequence[Sequence[Cell]]) -> "Position":
        stride = size.columns + 1
        empty = sum(((1 << size.columns) - 1) << row * stride for row in range(size.rows))
        position = cls(stride, empty, [])
        for cells in lines:
            position.empty &= ~sum(map(position.square, cells))
            position.tips.append(position.square(cells[-1]))
        for line, tip in enumerate(position.tips):
            if tip == position.tips[line ^ 1]:
                position.tips[line] = position.tips[line ^ 1] = 0
        return position

    def copy(self) -> "Position":
        return Position(self.stride, self.empty, self.tips.copy())

    def square(self, cell: Cell) -> int:
        return 1 << cell[1] * self.stride + cell[0]

    def cell(self, square: int) -> Cell:
        row, column = divmod(square.bit_length() - 1, self.stride)
        return column, row

    def cells(self, squares: int) -> tuple[Cell, ...]:
        return tuple(map(self.cell, squares_in(squares)))

    @property
    def solved(self) -> bool:
        return not self.empty and not any(self.tips)

    def around(self, squares: int) -> int:
        return squares << 1 | squares >> 1 | squares << self.stride | squares >> self.stride

    def exits(self, line: int) -> int:
        return self.around(self.tips[line]) & (self.empty | self.tips[line ^ 1])

    def advance(self, line: int, square: int) -> None:
        if square == self.tips[line ^ 1]:
            self.tips[line] = self.tips[line ^ 1] = 0
        else:
            self.tips[line] = square
            self.empty ^= square

    def glance(self, near: int = 0) -> Fault | Forced | None:
        """What shows from counting each square's open sides. Steps from `near` come first."""
        empty, tips, stride = self.empty, self.tips, self.stride
        usable = empty | sum(tips)
        left, right, above, below = usable << 1, usable >> 1, usable << stride, usable >> stride
        two_sides = left & right | above & below | (left | right) & (above | below)
        if dead_ends := empty & ~two_sides:
            return Fault("dead end", dead_ends & -dead_ends)
        three_sides = left & right & (above | below) | above & below & (left | right)
        corners = empty & ~three_sides
        forced = None
        for line, tip in enumerate(tips):
            if not tip:
                continue
            exits = (tip << 1 | tip >> 1 | tip << stride | tip >> stride) & (empty | tips[line ^ 1])
            if not exits:
                return Fault("boxed in", tip, line)
            if forced and not tip & near:
                continue
            if exits.bit_count() == 1:
                forced = Forced("only exit", line, exits)
            elif needy := exits & corners:
                forced = Forced("corner", line, needy & -needy)
        return forced

    def split(self) -> Fault | None:
        """A pair with no way through, or a region of empty squares that no pair can fill."""
        sides = [self.around(tip) for tip in self.tips]
        waiting = [line for line in range(0, len(sides), 2) if sides[line]]
        served = {line for line in waiting if sides[line] & self.tips[line + 1]}
        sealed = 0
        for region in self.regions():
            users = [line for line in waiting if sides[line] & region and sides[line + 1] & region]
            served.update(users)
            if not users:
                sealed = region
        for line in waiting:
            if line not in served:
                return Fault("cut apart", self.tips[line] | self.tips[line + 1], line)
        return Fault("sealed off", sealed) if sealed else None

    def regions(self) -> Iterator[int]:
        rest = self.empty
        while rest:
            region = rest & -rest
            while grown := self.around(region) & rest & ~region:
                region |= grown
            yield region
            rest ^= region
