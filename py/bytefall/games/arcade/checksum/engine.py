"""CHECKSUM's rules.

| Move      | Does                                            |
|-----------|-------------------------------------------------|
| `C4=7`    | Writes a 7, or clears the 7 that is there       |
| `C4~27`   | Turns each of those pencil marks on or off      |
| `C4=`     | Erases the number or the marks                  |
| `confirm` | Checks a full grid, and is the only way to win  |

Moves on squares that are joined by commas are made together, as one move.
"""

from typing import Final, NamedTuple

from bytefall.games.arcade.checksum.grid import (
    DIGITS,
    EMPTY,
    SIDE,
    SQUARES,
    Grid,
    cell_of,
    has_clash,
    peers,
    square_of,
    with_symbol,
)
from bytefall.games.arcade.common import Cell, Grade, cell_name, parse_cell
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.words import counted

CONFIRM: Final = "confirm"
_WRITE: Final = "="
_MARK: Final = "~"
_AND: Final = ","
_MOST_PARTS: Final = 3 * SQUARES
_FEWEST_GIVENS: Final = 17  # no grid with fewer has just one solution


class Settings(NamedTuple):
    level: Grade
    givens: Grid


class State(NamedTuple):
    settings: Settings
    grid: Grid  # the givens and the player's numbers
    marks: tuple[str, ...] = ("",) * SQUARES  # each empty square's pencil marks, in order
    failures: int = 0
    moves: int = 0
    status: Status = "playing"

    @property
    def used_up(self) -> str:
        """The digits that have been placed nine times."""
        return "".join(digit for digit in DIGITS if self.grid.count(digit) >= SIDE)


class Wrote(NamedTuple):
    cell: Cell
    digit: str
    unmarked: tuple[Cell, ...]  # the squares that lost their mark of this digit


class Marked(NamedTuple):
    """All the pencil marks that one move turned on or off."""

    changes: tuple[tuple[Cell, str, bool], ...]  # each with its digit, and whether it is now on


class Erased(NamedTuple):
    cell: Cell


class Failed(NamedTuple):
    """The full grid has a clash. Where it is stays unsaid."""

    failures: int


class Validated(NamedTuple):
    failures: int


Event = Wrote | Marked | Erased | Failed | Validated


class Incomplete(Refused):
    """The grid was confirmed with squares still `empty`."""

    def __init__(self, empty: int) -> None:
        super().__init__(f"the grid still has {counted(empty, 'empty square')}")
        self.empty = empty


def write(cell: Cell, digit: str) -> str:
    return cell_name(cell) + _WRITE + digit


def mark(cell: Cell, digits: str) -> str:
    return cell_name(cell) + _MARK + digits


def erase(cell: Cell) -> str:
    return write(cell, "")


def together(*moves: str) -> str:
    return _AND.join(filter(None, moves))


def start(settings: Settings, seed: str) -> State:
    givens = settings.givens
    if len(givens) != SQUARES or not set(givens) <= set(DIGITS + EMPTY):
        raise BadInput(f"the grid must be {SQUARES} squares, each a digit from 1 to 9 or a dot")
    if not _FEWEST_GIVENS <= SQUARES - givens.count(EMPTY) < SQUARES:
        raise BadInput(f"the grid must have from {_FEWEST_GIVENS} to {SQUARES - 1} givens")
    if has_clash(givens):
        raise BadInput("the grid has the same given twice in a row, column or box")
    return State(settings, givens)


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    state = state._replace(moves=state.moves + 1)
    if move == CONFIRM:
        return _confirm(state)
    events: list[Event] = []
    for part in move.split(_AND, _MOST_PARTS):
        state, event = _change_square(state, part)
        events.append(event)
    changes = tuple(change for it in events if isinstance(it, Marked) for change in it.changes)
    others = tuple(event for event in events if not isinstance(event, Marked))
    return state, (*others, Marked(changes)) if changes else others


def _change_square(state: State, move: str) -> tuple[State, Event]:
    action, digits = move[2:3], move[3:]
    are_digits = len(set(digits) & set(DIGITS)) == len(digits)
    is_marking = action == _MARK and digits != ""
    is_writing = action == _WRITE and len(digits) <= 1
    if not (are_digits and (is_marking or is_writing)):
        raise UnknownMove(f"there is no move {excerpt(move)}")
    square = square_of(parse_cell(move[:2], SIDE, SIDE))
    if state.settings.givens[square] != EMPTY:
        raise Refused("a given number cannot be changed")
    if is_marking:
        return _mark(state, square, digits)
    if digits in ("", state.grid[square]):
        return _erase(state, square)
    return _write(state, square, digits)


def _write(state: State, square: int, digit: str) -> tuple[State, Event]:
    marks = list(state.marks)
    marks[square] = ""
    unmarked = [peer for peer in peers(square) if digit in marks[peer]]
    for peer in unmarked:
        marks[peer] = marks[peer].replace(digit, "")
    after = state._replace(grid=with_symbol(state.grid, square, digit), marks=tuple(marks))
    return after, Wrote(cell_of(square), digit, tuple(map(cell_of, unmarked)))


def _mark(state: State, square: int, digits: str) -> tuple[State, Event]:
    if state.grid[square] != EMPTY:
        raise Refused("only an empty square takes pencil marks")
    marks = "".join(sorted(set(state.marks[square]) ^ set(digits)))
    changes = tuple((cell_of(square), digit, digit in marks) for digit in digits)
    return _with_marks(state, square, marks), Marked(changes)


def _erase(state: State, square: int) -> tuple[State, Event]:
    if state.grid[square] == EMPTY and not state.marks[square]:
        raise Refused("there is nothing to erase")
    after = _with_marks(state, square, "")._replace(grid=with_symbol(state.grid, square, EMPTY))
    return after, Erased(cell_of(square))


def _confirm(state: State) -> tuple[State, tuple[Event, ...]]:
    if empty := state.grid.count(EMPTY):
        raise Incomplete(empty)
    if has_clash(state.grid):
        return state._replace(failures=state.failures + 1), (Failed(state.failures + 1),)
    return state._replace(status="won"), (Validated(state.failures),)


def _with_marks(state: State, square: int, marks: str) -> State:
    return state._replace(marks=(*state.marks[:square], marks, *state.marks[square + 1 :]))


def summary(state: State) -> Summary:
    return Summary(state.moves, 0, state.status)


RULES: Final = Rules("checksum", 1, Settings, State, start, step, summary)
