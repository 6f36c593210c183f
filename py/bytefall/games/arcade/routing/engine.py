"""ROUTING's rules. A move is a whole line as it is left: its bit, then a letter for each step,
as in `A1:RRD`. `A1:` rubs that line out, and `clear` rubs out all of them.

A pair may be drawn from both of its bits; the two lines join where one ends on the other.

`C3=D3` pencils in a link between two neighbours, and `C3/D3` a wall. The same move rubs it out.
Such marks are only notes: no rule looks at them.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell, Grade, Size, cell_name, parse_cell
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt

LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # the pairs, which the player sees as 1 to 26
EMPTY: Final = "."
MIN_SIZE: Final = 3
MAX_SIZE: Final = 20
CLEAR: Final = "clear"
DIRECTIONS: Final = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
_DIRECTION_NAMES: Final = {offset: name for name, offset in DIRECTIONS.items()}
_LINK: Final = "="
_WALL: Final = "/"

Line = tuple[Cell, ...]  # starts on a bit; a joined line ends on that bit's twin


class Settings(NamedTuple):
    level: Grade
    rows: tuple[str, ...]  # a letter on each bit, and EMPTY elsewhere
    # A letter on every square. It is only for the hints, where it would take long to find.
    solution: tuple[str, ...] = ()


class Mark(NamedTuple):
    one: Cell
    other: Cell  # to the right of `one`, or below it
    linked: bool  # or else walled off

    @classmethod
    def between(cls, one: Cell, other: Cell, linked: bool = True) -> "Mark":
        return cls(min(one, other), max(one, other), linked)

    @property
    def move(self) -> str:
        return cell_name(self.one) + (_LINK if self.linked else _WALL) + cell_name(self.other)


class State(NamedTuple):
    settings: Settings
    lines: tuple[Line, ...]  # one for each bit: see `pair_of`. An undrawn line is just its bit.
    moves: int = 0
    routes: int = 0  # drawing on with the same pair does not count again
    last_pair: int = 0
    status: Status = "playing"
    marks: tuple[Mark, ...] = ()

    @property
    def size(self) -> Size:
        return Size(len(self.settings.rows[0]), len(self.settings.rows))

    @property
    def squares(self) -> int:
        return self.size.columns * self.size.rows

    @property
    def pairs(self) -> int:
        return len(self.lines) // 2

    @property
    def joined(self) -> tuple[int, ...]:
        return tuple(
            pair_of(index)
            for index, line in enumerate(self.lines)
            if line[-1] == self.lines[index ^ 1][0]
        )

    @property
    def empty_squares(self) -> int:
        return self.squares - len({cell for line in self.lines for cell in line})

    @property
    def percent_filled(self) -> int:
        """Of the squares between the bits, rounded down."""
        squares = self.squares - len(self.lines)
        return 100 * (squares - self.empty_squares) // squares

    @property
    def perfect(self) -> bool:
        """Won with one route for each pair."""
        return self.status == "won" and self.routes == self.pairs


class Drew(NamedTuple):
    pair: int
    line: Line
    joined: bool


class Cut(NamedTuple):
    pair: int
    lost: tuple[Cell, ...]


class Marked(NamedTuple):
    mark: Mark
    made: bool  # or else rubbed out


class Cleared(NamedTuple):
    """Every line and mark was rubbed out."""


class GapsLeft(NamedTuple):
    """Every pair is joined, but the grid is not full."""

    squares: int


class Solved(NamedTuple):
    routes: int
    perfect: bool


Event = Drew | Cut | Marked | Cleared | GapsLeft | Solved


def pair_of(index: int) -> int:
    """The number, from 1, of the pair that `State.lines[index]` belongs to."""
    return index // 2 + 1


def bits_of(rows: Sequence[str]) -> list[Cell]:
    """Pair by pair, in the order of `State.lines`."""
    bits = sorted(
        (letter, (column, row))
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != EMPTY
    )
    return [cell for _, cell in bits]


def start(settings: Settings, seed: str) -> State:
    rows = settings.rows
    widths = {len(row) for row in rows}
    if len(widths) != 1 or not all(MIN_SIZE <= side <= MAX_SIZE for side in (*widths, len(rows))):
        raise BadInput(f"the grid must be a rectangle, with sides from {MIN_SIZE} to {MAX_SIZE}")
    bits = bits_of(rows)
    pairs = LETTERS[: len(bits) // 2]
    if not bits or [rows[row][column] for column, row in bits] != sorted(2 * pairs):
        raise BadInput(f"the grid must hold pairs of letters, from A up to {LETTERS[-1]} at most")
    if len(bits) == len(rows) * len(rows[0]):
        raise BadInput("the grid has no empty square")
    if settings.solution:
        same_shape = list(map(len, settings.solution)) == list(map(len, rows))
        if not same_shape or set("".join(settings.solution)) != set(pairs):
            raise BadInput("the solution must have one of the grid's letters on every square")
    return State(settings, tuple((cell,) for cell in bits))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    if move == CLEAR:
        return _clear(state)
    for sign in (_LINK, _WALL):
        if sign in move:
            return _mark(state, move, sign)
    index, line = _read_move(state, move)
    after = preview(state, line)
    if after.lines == state.lines:
        raise Refused("that changes nothing")
    pair = pair_of(index)
    routes = state.routes + (pair != state.last_pair)
    after = after._replace(moves=state.moves + 1, routes=routes, last_pair=pair)
    events: list[Event] = [
        Cut(pair_of(other), before[len(kept) :])
        for other, (before, kept) in enumerate(zip(state.lines, after.lines, strict=True))
        if pair_of(other) != pair and kept != before
    ]
    events.append(Drew(pair, after.lines[index], pair in after.joined))
    if len(after.joined) == after.pairs:
        if after.empty_squares:
            events.append(GapsLeft(after.empty_squares))
        else:
            after = after._replace(status="won")
            events.append(Solved(routes, after.perfect))
    return after, tuple(events)


def preview(state: State, line: Line) -> State:
    """The lines as they would be if a drag ended with `line`. Nothing is counted or judged."""
    index = line_index(state, line[0])
    twin = state.lines[index ^ 1]
    if line[0] in twin:
        twin = twin[:1]  # taking hold of a joined line's far bit starts the pair again
    if line[-1] in twin:
        rest = twin[: twin.index(line[-1])]
        if not set(rest).intersection(line):
            line, twin = line + rest[::-1], twin[:1]
    lines = list(state.lines)
    lines[index ^ 1] = twin
    lines = [_cut(other, set(line)) for other in lines]
    lines[index] = line
    return state._replace(lines=tuple(lines))


def line_index(state: State, bit: Cell) -> int:
    for index, line in enumerate(state.lines):
        if line[0] == bit:
            return index
    raise Refused("a line starts on a bit")


def obstacle(state: State, line: Line, cell: Cell) -> str:
    """Why `line` cannot go on to `cell`, a square beside its tip; empty if it can."""
    rows = state.settings.rows
    column, row = cell
    letter = rows[line[0][1]][line[0][0]]
    if not (0 <= column < len(rows[0]) and 0 <= row < len(rows)):
        return "a line cannot leave the grid"
    if cell in line:
        return "a line cannot cross itself"
    if len(line) > 1 and rows[line[-1][1]][line[-1][0]] == letter:
        return "a line ends at its twin"
    if rows[row][column] not in (EMPTY, letter):
        return "another pair's bit is in the way"
    return ""


def move_for(line: Line) -> str:
    steps = (_DIRECTION_NAMES[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(line))
    return f"{cell_name(line[0])}:{''.join(steps)}"


def _read_move(state: State, move: str) -> tuple[int, Line]:
    name, colon, steps = move.partition(":")
    if not colon or not set(steps) <= DIRECTIONS.keys():
        raise UnknownMove(f"{excerpt(move)} is not a line")
    line: Line = (parse_cell(name, *state.size),)
    index = line_index(state, line[0])
    for direction in steps:
        across, down = DIRECTIONS[direction]
        cell = (line[-1][0] + across, line[-1][1] + down)
        if reason := obstacle(state, line, cell):
            raise Refused(reason)
        line += (cell,)
    return index, line


def _cut(line: Line, taken: set[Cell]) -> Line:
    for length in range(1, len(line)):
        if line[length] in taken:
            return line[:length]
    return line


def _mark(state: State, move: str, sign: str) -> tuple[State, tuple[Event, ...]]:
    one, other = (parse_cell(name, *state.size) for name in move.split(sign, 1))
    if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
        raise Refused("a mark goes between two squares that are side by side")
    mark = Mark.between(one, other, linked=sign == _LINK)
    made = mark not in state.marks
    marks = [each for each in state.marks if (each.one, each.other) != (mark.one, mark.other)]
    if made:
        marks.append(mark)
    return state._replace(marks=tuple(marks), moves=state.moves + 1), (Marked(mark, made),)


def _clear(state: State) -> tuple[State, tuple[Event, ...]]:
    lines = tuple(line[:1] for line in state.lines)
    if lines == state.lines and not state.marks:
        raise Refused("there is nothing to clear")
    return state._replace(lines=lines, marks=(), moves=state.moves + 1, last_pair=0), (Cleared(),)


def summary(state: State) -> Summary:
    return Summary(state.moves, 0, state.status)


RULES: Final = Rules("routing", 1, Settings, State, start, step, summary)
