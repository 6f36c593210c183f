"""DECODE's rules. A move is one stroke along a row or a column: a tool, then a square or the
two ends of a stretch, as in `fill:C4` and `cross:C4-C9`.
"""

from operator import eq
from typing import Final, Literal, NamedTuple

from bytefall.games.arcade.common import Cell, Grade, cell_name, column_name, parse_cell
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt

BLANK: Final = "."
FILLED: Final = "#"
CROSSED: Final = "x"
MAX_SIZE: Final = 80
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
    level: Grade
    row_clues: tuple[Clue, ...]
    column_clues: tuple[Clue, ...]
    picture: str = ""  # the name of a drawn picture, to be shown at the end
    solution: tuple[str, ...] = ()  # of a player's own puzzle, where finding it may take long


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
        return f"{self.axis} {self.label}"

    @property
    def label(self) -> str:
        return str(self.number + 1) if self.axis == "row" else column_name(self.number)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(map(self.cell, range(len(self.marks))))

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
    return tuple(map(len, marks.replace(CROSSED, " ").replace(BLANK, " ").split()))


def columns_of(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def settings_for(level: Grade, rows: tuple[str, ...], picture: str = "") -> Settings:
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


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        limit = f"from 1 to {MAX_SIZE} rows and columns"
        raise BadInput(f"the grid is {width}x{height}, and must have {limit}")


def start(settings: Settings, seed: str) -> State:
    width, height = len(settings.column_clues), len(settings.row_clues)
    check_size(width, height)
    state = State(settings, (BLANK * width,) * height)
    for line in lines(state):
        if min(line.clue, default=1) < 1:
            raise BadInput(f"the clue of {line.name} has a run of no squares")
        if (needed := sum(line.clue) + len(line.clue) - 1) > len(line.marks):
            room = f"it needs {needed} squares, and the {line.axis} has {len(line.marks)}"
            raise BadInput(f"the clue of {line.name} is too long to fit: {room}")
    across, down = sum(map(sum, settings.row_clues)), sum(map(sum, settings.column_clues))
    if across != down:
        raise BadInput(f"the totals differ: the rows fill {across} squares and the columns {down}")
    if not across:
        raise BadInput("the clues fill no square")
    if len(settings.picture) > MAX_NAME_LENGTH or not settings.picture.isprintable():
        raise BadInput(f"a picture's name is text of {MAX_NAME_LENGTH} characters at most")
    if settings.solution and not _is_solution(settings, settings.solution):
        raise BadInput("the solution does not meet the clues")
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
    touched = _lines_through(after, changed)
    for before, line in zip(_lines_through(state, changed), touched, strict=True):
        if before.done != line.done:
            events.append(LineChanged(line))
    if all(line.done for line in touched) and _meets_clues(state.settings, after.rows):
        after = after._replace(status="won")
        events.append(Solved(state.settings.picture))
    return after, tuple(events)


def preview(state: State, stroke: Stroke) -> State:
    """The grid as it would be if a drag ended as `stroke`. Nothing is counted or judged."""
    rows, mark = list(state.rows), TOOLS[stroke.tool].writes
    for column, row in _changed_by(state, stroke):
        rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
    return state._replace(rows=tuple(rows))


def _lines_through(state: State, cells: tuple[Cell, ...]) -> list[Line]:
    """In the order of `lines`."""
    settings, grid, width = state.settings, "".join(state.rows), len(state.rows[0])
    columns, rows = (sorted(set(numbers)) for numbers in zip(*cells, strict=True))
    return [
        *(Line("row", row, settings.row_clues[row], state.rows[row]) for row in rows),
        *(Line("column", at, settings.column_clues[at], grid[at::width]) for at in columns),
    ]


def _meets_clues(settings: Settings, rows: tuple[str, ...]) -> bool:
    return (
        all(map(eq, map(clue_of, rows), settings.row_clues))
        and tuple(map(clue_of, columns_of(rows))) == settings.column_clues
    )


def _is_solution(settings: Settings, rows: tuple[str, ...]) -> bool:
    return (
        [*map(len, rows)] == [len(settings.column_clues)] * len(settings.row_clues)
        and set("".join(rows)) <= {FILLED, BLANK}
        and _meets_clues(settings, rows)
    )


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
