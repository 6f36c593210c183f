"""DECODE's rules. A move is one stroke along a row or a column: a tool, then a square or the
two ends of a stretch, as in `fill:C4` and `cross:C4-C9`.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.arcade.common import Cell, Level, cell_name, parse_cell
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt

BLANK: Final = "."
FILLED: Final = "#"
CROSSED: Final = "x"
MAX_SIZE: Final = 25
MAX_NAME_LENGTH: Final = 24

Clue = tuple[int, ...]
Axis = Literal["row", "column"]


class Tool(NamedTuple):
    """A stroke changes only the squares that hold `over`."""

    over: str
    writes: str


TOOLS: Final = {
    "fill": Tool(BLANK, FILLED),
    "cross": Tool(BLANK, CROSSED),
    "unfill": Tool(FILLED, BLANK),
    "uncross": Tool(CROSSED, BLANK),
}


class Settings(NamedTuple):
    level: Level
    row_clues: tuple[Clue, ...]
    column_clues: tuple[Clue, ...]
    picture: str = ""  # the name of a drawn picture, to be shown at the end


class State(NamedTuple):
    settings: Settings
    rows: tuple[str, ...]
    moves: int = 0
    status: Status = "playing"


class Line(NamedTuple):
    """A row or a column, as the player has marked it."""

    axis: Axis
    number: int  # from 0
    clue: Clue
    marks: str

    @property
    def done(self) -> bool:
        return clue_of(self.marks) == self.clue

    @property
    def name(self) -> str:
        label = str(self.number + 1) if self.axis == "row" else chr(ord("A") + self.number)
        return f"{self.axis} {label}"

    def cell(self, place: int) -> Cell:
        return (place, self.number) if self.axis == "row" else (self.number, place)


class Stroke(NamedTuple):
    tool: str
    first: Cell
    last: Cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        """In the order that they were passed."""
        columns, rows = (_span(*ends) for ends in zip(self.first, self.last, strict=True))
        return tuple((column, row) for column in columns for row in rows)

    @property
    def move(self) -> str:
        ends = (self.first,) if self.first == self.last else (self.first, self.last)
        return f"{self.tool}:{'-'.join(map(cell_name, ends))}"


class Marked(NamedTuple):
    tool: str
    cells: tuple[Cell, ...]  # only those that changed, in the stroke's order


class LineChanged(NamedTuple):
    """A line has come to match its clue, or has stopped matching it."""

    line: Line


class Solved(NamedTuple):
    picture: str


Event = Marked | LineChanged | Solved


def clue_of(marks: str) -> Clue:
    return tuple(len(run) for run in marks.replace(CROSSED, BLANK).split(BLANK) if run)


def columns_of(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def settings_for(level: Level, rows: tuple[str, ...], picture: str = "") -> Settings:
    """The puzzle whose answer is `rows`."""
    return Settings(
        level, tuple(map(clue_of, rows)), tuple(map(clue_of, columns_of(rows))), picture
    )


def lines(state: State) -> list[Line]:
    """Every row from the top, then every column from the left."""
    rows = zip(state.settings.row_clues, state.rows, strict=True)
    columns = zip(state.settings.column_clues, columns_of(state.rows), strict=True)
    return [
        *(Line("row", number, *row) for number, row in enumerate(rows)),
        *(Line("column", number, *column) for number, column in enumerate(columns)),
    ]


def start(settings: Settings, seed: str) -> State:
    width, height = len(settings.column_clues), len(settings.row_clues)
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        raise BadInput(f"the grid must have from 1 to {MAX_SIZE} rows and columns")
    state = State(settings, (BLANK * width,) * height)
    for line in lines(state):
        needed = sum(line.clue) + len(line.clue) - 1
        if min(line.clue, default=1) < 1 or needed > len(line.marks):
            raise BadInput(f"the clue of {line.name} does not fit")
    filled = sum(map(sum, settings.row_clues))
    if not filled or filled != sum(map(sum, settings.column_clues)):
        raise BadInput("the rows and the columns must fill as many squares, and at least one")
    if len(settings.picture) > MAX_NAME_LENGTH or not settings.picture.isprintable():
        raise BadInput(f"a picture's name is text of {MAX_NAME_LENGTH} characters at most")
    return state


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    stroke = _read_move(state, move)
    changed = _changed_by(state, stroke)
    if not changed:
        raise Refused("that changes nothing")
    after = preview(state, stroke)._replace(moves=state.moves + 1)
    events: list[Event] = [Marked(stroke.tool, changed)]
    lines_after = lines(after)
    for before, line in zip(lines(state), lines_after, strict=True):
        if before.marks != line.marks and before.done != line.done:
            events.append(LineChanged(line))
    if all(line.done for line in lines_after):
        after = after._replace(status="won")
        events.append(Solved(state.settings.picture))
    return after, tuple(events)


def preview(state: State, stroke: Stroke) -> State:
    """The grid as it would be if a drag ended as `stroke`. Nothing is counted or judged."""
    grid = [list(row) for row in state.rows]
    for column, row in _changed_by(state, stroke):
        grid[row][column] = TOOLS[stroke.tool].writes
    return state._replace(rows=tuple(map("".join, grid)))


def _changed_by(state: State, stroke: Stroke) -> tuple[Cell, ...]:
    over = TOOLS[stroke.tool].over
    return tuple((column, row) for column, row in stroke.cells if state.rows[row][column] == over)


def _span(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _read_move(state: State, move: str) -> Stroke:
    tool, _, stretch = move.partition(":")
    if tool not in TOOLS:
        raise UnknownMove(f"{excerpt(move)} is not a stroke")
    width, height = len(state.rows[0]), len(state.rows)
    ends = [parse_cell(name, width, height) for name in stretch.split("-", 1)]
    first, last = ends[0], ends[-1]
    if first[0] != last[0] and first[1] != last[1]:
        raise Refused("a stroke keeps to one row or column")
    return Stroke(tool, first, last)


def summary(state: State) -> Summary:
    return Summary(state.moves, 0, state.status)


RULES: Final = Rules("decode", 1, Settings, State, start, step, summary)
