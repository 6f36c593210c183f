"""A grid as a solver pencils it in: links and walls between squares, anywhere on the board.

Squares and the sides between them are all places on one lattice of twice the size, so a square's
side is one step away and its neighbour two. A set of places is a bit mask.
"""

from collections import deque
from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from bytefall.games.arcade.common import Cell, Size

# What a side can be. All below OPEN are walls, and say why.
EDGE, TAKEN, MARKED, LOOP, PAIRS, TOUCH, CORNER, OPEN, LINK = range(9)
LOOSE: Final = -1  # the line of a piece that reaches no bit yet


class Lattice:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.stride = stride = 2 * size.columns
        self.steps = (-stride, 1, stride, -1)  # clockwise
        self.length = stride * (2 * size.rows + 3)
        self.squares = [self.place((x, y)) for y in range(size.rows) for x in range(size.columns)]
        self.sides_of = dict.fromkeys(self.squares, 0)
        self.ends_of: dict[int, tuple[int, int]] = {}  # the two squares of each side
        for square in self.squares:
            column, row = self.cell(square)
            for step, inside in ((1, column + 1 < size.columns), (stride, row + 1 < size.rows)):
                if inside:
                    self.ends_of[square + step] = (square, square + 2 * step)
                    self.sides_of[square] |= 1 << square + step
                    self.sides_of[square + 2 * step] |= 1 << square + step
        self.all_squares = sum(1 << square for square in self.squares)

    def place(self, cell: Cell) -> int:
        return (cell[1] + 1) * 2 * self.stride + 2 * cell[0]

    def side(self, one: Cell, other: Cell) -> int:
        return (self.place(one) + self.place(other)) // 2

    def cell(self, square: int) -> Cell:
        row, column = divmod(square // 2, self.stride)
        return column, row - 1

    def cells_of(self, side: int) -> tuple[Cell, Cell]:
        one, other = self.ends_of[side]
        return self.cell(one), self.cell(other)


@cache
def lattice_of(size: Size) -> Lattice:
    return Lattice(size)


class Piece(NamedTuple):
    """Squares that are linked together. A square on its own has itself as both ends."""

    ends: tuple[int, ...]  # those that still need a link
    line: int  # as `State.lines` counts them, or LOOSE
    body: int  # its squares and links
    sides: int  # all sides of its squares


class Fault(NamedTuple):
    kind: Literal[
        "dead end", "boxed in", "touch", "cut apart", "sealed off", "crossing", "bottleneck"
    ]
    squares: tuple[int, ...]
    lines: tuple[int, ...] = ()


class Sketch:
    """With `apart`, no line runs beside itself."""

    __slots__ = ("apart", "bits", "lattice", "owned", "passable", "pieces", "sides", "tips", "todo")

    def __init__(self, lattice: Lattice, bits: Sequence[int], apart: bool) -> None:
        self.lattice = lattice
        self.apart = apart
        self.bits = frozenset(bits)
        self.tips = list(bits)  # of each line; both are 0 once a pair is joined
        self.owned = sum(1 << bit for bit in bits)  # the bodies of all lines
        self.passable = sum(1 << side for side in lattice.ends_of)  # the sides that are no walls
        self.sides = bytearray(lattice.length)
        for side in lattice.ends_of:
            self.sides[side] = OPEN
        self.pieces = {  # by each end
            square: Piece((square, square), LOOSE, 1 << square, sides)
            for square, sides in lattice.sides_of.items()
        }
        for line, bit in enumerate(bits):
            self.pieces[bit] = Piece((bit,), line, 1 << bit, lattice.sides_of[bit])
        self.todo: deque[int] = deque()  # the squares to look at again

    @classmethod
    def of(cls, size: Size, lines: Sequence[Sequence[Cell]], apart: bool) -> "Sketch":
        lattice = lattice_of(size)
        sketch = cls(lattice, [lattice.place(line[0]) for line in lines], apart)
        for line in lines:
            for one, other in pairwise(line):
                sketch.link(lattice.side(one, other))
        return sketch

    def copy(self) -> "Sketch":
        twin = Sketch.__new__(Sketch)
        twin.lattice, twin.apart, twin.bits = self.lattice, self.apart, self.bits
        twin.owned, twin.passable = self.owned, self.passable
        twin.tips, twin.sides, twin.pieces = self.tips.copy(), self.sides.copy(), self.pieces.copy()
        twin.todo = deque()
        return twin

    def wall(self, side: int, why: int) -> None:
        self.sides[side] = why
        self.passable ^= 1 << side
        self.todo += self.lattice.ends_of[side]

    def link(self, side: int) -> None:
        squares = self.lattice.ends_of[side]
        one, other = self.pieces.pop(squares[0]), self.pieces.pop(squares[1])
        ends = [*one.ends, *other.ends]
        for square in squares:
            ends.remove(square)
        line, body = max(one.line, other.line), one.body | other.body | 1 << side
        piece = Piece(tuple(ends), line, body, one.sides | other.sides)
        self.sides[side] = LINK
        self.todo += ends
        for end in ends:
            self.pieces[end] = piece
        if line != LOOSE:
            self.owned |= body
            if ends:
                self.tips[line] = ends[0]
                self.todo.append(self.tips[line ^ 1])
            else:
                self.tips[line] = self.tips[line ^ 1] = 0
        for square in squares:
            if square not in ends:
                for step in self.lattice.steps:
                    if self.sides[square + step] == OPEN:
                        self.wall(square + step, TAKEN)

    def open_sides(self, square: int) -> list[int]:
        return [square + step for step in self.lattice.steps if self.sides[square + step] == OPEN]

    def settle(self) -> None:
        """Puts up every wall that can be seen at a glance."""
        before = 0
        while before != self.passable:
            before = self.passable
            for square in self.pieces:
                self._narrow(square)
        self.todo.clear()

    def forced(self, square: int) -> list[int] | Fault:
        """The sides that an end of a piece must take."""
        ends, line, _, sides = self.pieces[square]
        if self.apart and line != LOOSE:
            twin = self.tips[line ^ 1]
            if contacts := sides & self.pieces[twin].sides:
                if contacts & contacts - 1 or not contacts & self.passable:
                    return Fault("touch", (square, twin), (line,))
                return [contacts.bit_length() - 1]
        ways, needed = self.open_sides(square), ends.count(square)
        if len(ways) >= needed:
            return ways if len(ways) == needed else []
        if line == LOOSE:
            return Fault("dead end", (square,))
        return Fault("boxed in", (square,), (line,))

    def follow(self, only: Container[int] | None = None) -> tuple[list[int], Fault | None]:
        """Draws the links that the latest changes force, nearest first, up to any fault."""
        links: list[int] = []
        while self.todo:
            square = self.todo.popleft()
            if square not in self.pieces:
                continue
            self._narrow(square)
            forced = self.forced(square)
            if isinstance(forced, Fault):
                return links, forced
            for side in forced:
                if only is None or side in only:
                    self.link(side)
                    links.append(side)
                    break
        return links, None

    def _narrow(self, square: int) -> None:
        piece = self.pieces[square]
        for step in self.lattice.steps:
            if self.sides[square + step] == OPEN:
                why = self._objection(piece, self.pieces[square + 2 * step])
                if why == OPEN and self.apart and not self._may_leave(square, step):
                    why = CORNER
                if why != OPEN:
                    self.wall(square + step, why)

    def _objection(self, one: Piece, other: Piece) -> int:
        """Why two pieces cannot be linked; OPEN if they can."""
        if one is other:
            return LOOP
        if one.line != LOOSE and other.line != LOOSE:
            return OPEN if one.line ^ 1 == other.line else PAIRS
        if not self.apart:
            return OPEN
        contacts = one.sides & other.sides
        if contacts & contacts - 1:
            return TOUCH
        if other.line != LOOSE:
            one, other = other, one
        if one.line != LOOSE:
            contacts = self.pieces[self.tips[one.line ^ 1]].sides & other.sides
            if contacts & contacts - 1 or contacts & ~self.passable:
                return TOUCH
        return OPEN

    def _may_leave(self, square: int, step: int) -> bool:
        """False if going that way needs a bend that cannot be."""
        if square in self.bits:
            return True
        ends = self.pieces[square].ends
        arrival = OPEN if ends.count(square) == 2 else LINK
        if self.sides[square - step] == arrival:
            return True
        across = self.lattice.stride if step in (1, -1) else 1
        arms = [arm for arm in (across, -across) if self.sides[square + arm] == arrival]
        return not arms or any(self._may_bend(square, step, arm) for arm in arms)

    def _may_bend(self, square: int, step: int, arm: int) -> bool:
        """The square inside a bend must bend the same way, and so on until there is a bit."""
        sides = self.sides
        while (square := square + 2 * (step + arm)) not in self.bits:
            if sides[square + step] < OPEN or sides[square + arm] < OPEN:
                return False
            if sides[square - step] == LINK or sides[square - arm] == LINK:
                return False
        return True
