"""Hints about the current bit's column, from any position. `moves.hint` puts one in the record."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.dailies import OFFICIAL_TRIES
from bytefall.games.drop.engine import step
from bytefall.games.drop.events import Decrypted, Peeled
from bytefall.games.drop.names import HintKind
from bytefall.games.drop.puzzles.solver import solve
from bytefall.games.drop.state import Hint, State
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

FIRST_TRY_WITH_HINTS: Final = 3
_SPAN: Final = 3

# By the answer: the column's place from the left.
RIDDLES: Final = (
    ("Count the horns on a unicorn.", "Count the moons of the Earth."),
    ("Count the values that a bit can hold.", "It is the only even prime."),
    ("Count the legs of a tripod.", "Count the lights on a traffic signal."),
    ("Count the bits in a nibble.", "Count the suits in a deck of cards."),
    ("Count the Olympic rings.", "In binary it is 101."),
    ("Count the faces of a cube.", "Count the legs of an ant."),
    ("Count the days in a week.", "It is the most that three bits can hold."),
    ("Count the bits in a byte.", "Count the arms of an octopus."),
)


class Riddle(NamedTuple):
    text: str  # its answer is the column's place from the left


class Landing(NamedTuple):
    on: Block | None  # None for the floor


class Among(NamedTuple):
    columns: tuple[int, ...]  # side by side; the right one is among them


class Effect(NamedTuple):
    decrypts: int
    peels: int  # counting each layer once in each link


class Barred(NamedTuple):
    columns: tuple[int, ...]  # in no solution, and closed for this drop


class Column(NamedTuple):
    column: int


Clue = Riddle | Landing | Among | Effect | Barred | Column


def right_columns(state: State) -> Work[list[int]]:
    """Every column for the current bit that still leads to an empty board."""
    setup = state.settings.setup
    if not (setup and state.mode.puzzle and state.status == "playing"):
        return []
    routes = yield from solve(state.board, setup.bits[state.bits_dropped :])
    return sorted({route[0] for route in routes})


def column_hint(state: State) -> Work[Hint | None]:
    """What the HINT patch shows, or None if no solution is left."""
    right = yield from right_columns(state)
    return Hint("column", (right[0],)) if right else None


def daily_hints_left(state: State, attempt: int) -> int:
    """`attempt` counts tries from 1; practice is any number above the official tries."""
    setup = state.settings.setup
    if setup is None or attempt < FIRST_TRY_WITH_HINTS:
        return 0
    return max(0, len(setup.bits) - 1 - state.hints_used)


def daily_hint(state: State, attempt: int, seed: str) -> Work[Hint | None]:
    """A kind of hint that this bit has not had, or None if no solution is left."""
    if not daily_hints_left(state, attempt):
        raise Refused("no hint is left in this try")
    right = yield from right_columns(state)
    if not right:
        return None
    rng = Rng(stream(seed, f"hint {attempt} {state.steps}"))
    size, column = len(state.board), right[0]
    first = rng.between(max(0, column - _SPAN + 1), min(column, size - _SPAN))
    wrong = rng.shuffled(other for other in range(size) if other not in right)
    hints = [
        Hint("riddle", (column,)),
        Hint("landing", (column,)),
        Hint("range", tuple(range(first, first + _SPAN))),
        Hint("effect", (column,)),
        Hint("barred", tuple(sorted(wrong[:_SPAN]))),
    ]
    if attempt >= OFFICIAL_TRIES:
        hints.append(Hint("column", (column,)))
    given = [hint.kind for hint in state.hints]
    fresh = [hint for hint in hints if hint.columns and hint.kind not in given]
    if not fresh:
        raise Refused("there is no more to say about this bit")
    return rng.choice(fresh)


def clue(state: State, hint: Hint) -> Clue:
    """What the player is told by one of `state.hints`, which itself may give the column away."""
    return _CLUES[hint.kind](state, hint.columns)


def _riddle(state: State, columns: tuple[int, ...]) -> Riddle:
    riddles = RIDDLES[columns[0]]
    return Riddle(riddles[sum(map(len, state.board)) % len(riddles)])


def _landing(state: State, columns: tuple[int, ...]) -> Landing:
    stack = state.board[columns[0]]
    return Landing(stack[-1]._replace(hidden=0) if stack else None)


def _effect(state: State, columns: tuple[int, ...]) -> Effect:
    _, events = step(state._replace(hints=()), COLUMN_NAMES[columns[0]])
    decrypts = sum(len(event.matches) for event in events if isinstance(event, Decrypted))
    return Effect(decrypts, sum(isinstance(event, Peeled) for event in events))


_CLUES: Final[dict[HintKind, Callable[[State, tuple[int, ...]], Clue]]] = {
    "riddle": _riddle,
    "landing": _landing,
    "range": lambda _, columns: Among(columns),
    "effect": _effect,
    "barred": lambda _, columns: Barred(columns),
    "column": lambda _, columns: Column(columns[0]),
}
