"""TRACE's rules. The move `C4` taps a block, and `!C4` plants or lifts a flag.

A tap opens a closed block. On a number that has all its flags, it opens the other neighbours.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Cell, Grade, cell_name, parse_cell
from bytefall.games.arcade.trace.grid import Blocks, Grid, grid_of
from bytefall.games.rules import Refused, Rules, Status, Summary
from bytefall.kit.errors import BadInput
from bytefall.kit.words import counted, listed

INFECTED: Final = "*"
SAFE: Final = "."
CLOSED: Final = "#"
FLAG: Final = "!"
NUMBERS: Final = "012345678"


class Shape(NamedTuple):
    columns: int
    rows: int
    infected: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.columns, self.rows)


SHAPES: Final[Mapping[Grade, Shape]] = {
    "easy": Shape(8, 9, infected=10),
    "normal": Shape(9, 12, infected=16),
    "hard": Shape(10, 14, infected=28),
    "expert": Shape(12, 16, infected=48),
}
# Any level may be played on one of these instead.
LARGE_SHAPES: Final = (
    Shape(16, 16, infected=54),
    Shape(24, 16, infected=80),
    Shape(30, 16, infected=99),
)


class Settings(NamedTuple):
    level: Grade
    rows: tuple[str, ...]  # INFECTED or SAFE
    start: Cell  # open from the beginning, with all that it floods


class State(NamedTuple):
    settings: Settings
    seen: tuple[str, ...]  # rows of CLOSED, FLAG, NUMBERS and, where one was opened, INFECTED
    moves: int = 0
    status: Status = "playing"

    @property
    def size(self) -> Shape:
        return shape_of(self.settings.level, len(self.seen[0]), len(self.seen))

    @property
    def flags_left(self) -> int:
        """Below zero when there are more flags than infected blocks."""
        return self.size.infected - "".join(self.seen).count(FLAG)

    @property
    def infected(self) -> Blocks:
        return self.size.grid.read(self.settings.rows, INFECTED)

    def showing(self, symbols: str) -> Blocks:
        return self.size.grid.read(self.seen, symbols)


class Flagged(NamedTuple):
    cell: Cell
    planted: bool


class Chorded(NamedTuple):
    """A number was tapped, to open its neighbours."""

    cell: Cell


class Opened(NamedTuple):
    """One wave of a flood: each block with its number. Wave 0 is what the tap itself opened."""

    wave: int
    blocks: tuple[tuple[Cell, int], ...]


class Cleared(NamedTuple):
    infected: tuple[Cell, ...]


class Tripped(NamedTuple):
    fatal: tuple[Cell, ...]  # tapping a number can open more than one
    infected: tuple[Cell, ...]
    wrong_flags: tuple[Cell, ...]


Event = Flagged | Chorded | Opened | Cleared | Tripped


def tap(cell: Cell) -> str:
    return cell_name(cell)


def flag(cell: Cell) -> str:
    return FLAG + cell_name(cell)


def shape_of(level: Grade, columns: int, rows: int) -> Shape:
    shapes = (SHAPES[level], *LARGE_SHAPES)
    for shape in shapes:
        if (shape.columns, shape.rows) == (columns, rows):
            return shape
    sizes = listed((f"{shape.columns} by {shape.rows}" for shape in shapes), "or")
    raise BadInput(f"the board must be {sizes} on {level}")


def start(settings: Settings, seed: str) -> State:
    widths = {len(row) for row in settings.rows}
    if len(widths) != 1:
        raise BadInput("the board must have rows of one length")
    columns, rows, infected = size = shape_of(settings.level, widths.pop(), len(settings.rows))
    drawn = "".join(settings.rows)
    if drawn.count(INFECTED) != infected or drawn.count(SAFE) != len(drawn) - infected:
        raise BadInput(f"the board must have {infected} infected blocks, and the rest safe")
    column, row = settings.start
    if not (0 <= column < columns and 0 <= row < rows) or settings.rows[row][column] != SAFE:
        raise BadInput("the board must start from a safe block")
    closed = State(settings, (CLOSED * columns,) * rows)
    state, _ = _open(closed, size.grid.blocks([settings.start]))
    if state.status != "playing":
        raise BadInput("this board opens itself, and leaves nothing to play")
    return state


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    column, row = cell = parse_cell(move.removeprefix(FLAG), state.size.columns, state.size.rows)
    symbol = state.seen[row][column]
    state = state._replace(moves=state.moves + 1)
    if move.startswith(FLAG):
        if symbol in NUMBERS:
            raise Refused("that block is already open")
        planted = symbol == CLOSED
        return showing_also(state, {cell: FLAG if planted else CLOSED}), (Flagged(cell, planted),)
    if symbol == FLAG:
        raise Refused("that block is flagged")
    if symbol == CLOSED:
        return _open(state, state.size.grid.blocks([cell]))
    return _chord(state, cell, int(symbol))


def outcome(state: State) -> Cleared | Tripped | None:
    """How the game ended, if it has: all that a finished board needs to show."""
    grid, infected = state.size.grid, state.infected
    if fatal := state.showing(INFECTED):
        wrong_flags = state.showing(FLAG) & ~infected
        return Tripped(grid.cells(fatal), grid.cells(infected), grid.cells(wrong_flags))
    if state.showing(CLOSED + FLAG) == infected:
        return Cleared(grid.cells(infected))
    return None


def _chord(state: State, cell: Cell, number: int) -> tuple[State, tuple[Event, ...]]:
    grid = state.size.grid
    around = grid.around[grid.index(cell)]
    closed = around & state.showing(CLOSED)
    if not closed:
        raise Refused("there is nothing left to open round that block")
    if (around & state.showing(FLAG)).bit_count() != number:
        raise Refused(f"that number needs exactly {counted(number, 'flag')} round it")
    after, events = _open(state, closed)
    return after, (Chorded(cell), *events)


def _open(state: State, blocks: Blocks) -> tuple[State, tuple[Event, ...]]:
    grid, infected = state.size.grid, state.infected
    symbols = dict.fromkeys(grid.cells(blocks & infected), INFECTED)
    events: list[Event] = []
    for wave in grid.flood(blocks & ~infected, grid.blanks(infected), state.showing(CLOSED)):
        numbers = {grid.cell(at): (grid.around[at] & infected).bit_count() for at in members(wave)}
        symbols |= {cell: str(number) for cell, number in numbers.items()}
        events.append(Opened(len(events), tuple(numbers.items())))
    after = showing_also(state, symbols)
    ending = outcome(after)
    if ending is None:
        return after, tuple(events)
    status: Status = "won" if isinstance(ending, Cleared) else "lost"
    return after._replace(status=status), (*events, ending)


def showing_also(state: State, symbols: Mapping[Cell, str]) -> State:
    rows = [list(row) for row in state.seen]
    for (column, row), symbol in symbols.items():
        rows[row][column] = symbol
    return state._replace(seen=tuple(map("".join, rows)))


def summary(state: State) -> Summary:
    return Summary(state.moves, 0, state.status)


RULES: Final = Rules("trace", 1, Settings, State, start, step, summary)
