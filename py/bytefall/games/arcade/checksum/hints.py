"""The next deduction in the grid, in words.

Players use pencil marks in many ways, so a hint never reasons from them. It reads them only to
see which of its own eliminations the player has already written down.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.engine import CONFIRM, State, erase, mark, write
from bytefall.games.arcade.checksum.grid import EMPTY, UnitKind, cell_of, peers, unit_number
from bytefall.games.arcade.checksum.logic import (
    Elimination,
    Position,
    TechniqueName,
    deduce,
    next_elimination,
    singles,
)
from bytefall.games.arcade.checksum.options import (
    KINDS,
    Kind,
    Options,
    demands,
    options_in,
    square_and_digit,
)
from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.wording import GAME_OVER, listed, named
from bytefall.kit.work import Work

_UNIT_NAMES: Final[Mapping[UnitKind, Sequence[str]]] = {
    "row": [f"row {number}" for number in range(1, 10)],
    "column": [f"column {letter}" for letter in "ABCDEFGHI"],
    "box": [
        f"the {place} box"
        for place in (
            *("top left", "top middle", "top right"),
            *("middle left", "centre", "middle right"),
            *("bottom left", "bottom middle", "bottom right"),
        )
    ],
}

_REASONS: Final[Mapping[TechniqueName, str]] = {
    "locked digit": (
        "In {inner}, the {digits} can only go in {any_square}. Wherever it goes, it is also the "
        "{digits} of {outer}, so {losers} cannot be {lost}."
    ),
    "naked pair": (
        "{squares} can each only be {any_digit}, so between them they use up both numbers in "
        "{outer}. That means {losers} cannot be {lost}."
    ),
    "hidden pair": (
        "In {inner}, {digits} can only go in {squares}. They fill both squares, "
        "so {losers} cannot be {lost}."
    ),
    "x-wing": (
        "In {inner}, the {digits} can only go in {squares}. Either way round, that gives "
        "{outer} their {digits}, so {losers} cannot be {lost}."
    ),
}

# No dealt grid comes to this, but a link may hold any grid.
_NO_DEDUCTION: Final = Hint("These givens do not lead to a next step without trial and error.", ())


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    proved = yield from deduce(Position().placing(options_in(state.settings.givens)))
    yield
    entered = options_in(state.grid) ^ options_in(state.settings.givens)
    if wrong := entered & ~proved.live:
        return _mistake(state, wrong)
    if EMPTY not in state.grid:
        return Hint("Every square is filled. Confirm the checksum.", (CONFIRM,))

    position = Position().placing(options_in(state.grid))
    chain = yield from _chain_to_a_single(position)
    if chain is None:
        return _NO_DEDUCTION
    for elimination in chain:
        if moves := _marks_for(state, position, elimination):
            return _explained(position, elimination, moves)
        position = position.without(elimination.ruled_out)
    return _single(state, position, after_eliminations=bool(chain))


def _mistake(state: State, wrong: Options) -> Hint:
    entries = list(map(square_and_digit, members(wrong)))
    for square, digit in entries:
        cell = cell_of(square)
        if twins := tuple(cell_of(peer) for peer in peers(square) if state.grid[peer] == digit):
            reason = f"The {digit} at {cell_name(cell)} is wrong: it clashes with {named(twins)}."
            return Hint(reason, (erase(cell),), (cell,), twins)
    square, digit = entries[0]
    cell = cell_of(square)
    reason = (
        f"The {digit} at {cell_name(cell)} is wrong. "
        "It clashes with nothing yet, but the grid cannot be finished with it there."
    )
    return Hint(reason, (erase(cell),), (cell,))


def _chain_to_a_single(position: Position) -> Work[list[Elimination] | None]:
    """Eliminations that leave a single, with none to spare."""
    chain: list[Elimination] = []
    ahead = position
    while not singles(ahead):
        elimination = yield from next_elimination(ahead)
        if elimination is None:
            return None
        chain.append(elimination)
        ahead = ahead.without(elimination.ruled_out)
    for at in reversed(range(len(chain))):
        yield
        shorter = chain[:at] + chain[at + 1 :]
        if _leaves_a_single(position, shorter):
            chain = shorter
    return chain


def _leaves_a_single(position: Position, chain: Sequence[Elimination]) -> bool:
    for elimination in chain:
        if not elimination.holds_in(position):
            return False
        position = position.without(elimination.ruled_out)
    return bool(singles(position))


def _marks_for(state: State, position: Position, elimination: Elimination) -> tuple[str, ...]:
    """The moves that write `elimination` down in pencil; none if the marks show it already."""
    lost = position.live & elimination.ruled_out
    moves = []
    for square in _squares(lost):
        here, marks = demands("square").all[square], set(state.marks[square])
        if not marks or marks & set(_digits(here & lost)):
            left = _digits(here & position.live & ~lost)
            moves.append(mark(cell_of(square), "".join(sorted(marks ^ set(left)))))
    return tuple(moves)


def _explained(position: Position, elimination: Elimination, moves: tuple[str, ...]) -> Hint:
    technique = elimination.technique
    pattern = position.live & elimination.inner
    lost = position.live & elimination.ruled_out
    reason = _REASONS[technique.name].format(
        inner=_places(technique.inner, pattern),
        outer=_places(technique.outer, pattern),
        squares=named(_cells(pattern)),
        any_square=named(_cells(pattern), "or"),
        digits=listed(_digits(pattern)),
        any_digit=listed(_digits(pattern), "or"),
        losers=named(_cells(lost)),
        lost=listed(_digits(lost), "or"),
    )
    return Hint(reason, moves, _cells(lost), _cells(pattern))


def _single(state: State, position: Position, *, after_eliminations: bool) -> Hint:
    kind = next(kind for kind in KINDS if singles(position, [kind]))
    option = members(singles(position, [kind]))[0]
    square, digit = square_and_digit(option)
    cell = cell_of(square)
    name = cell_name(cell)
    if kind == "square":
        reason = f"{name} must be {digit}: every other number is in its row, column or box already"
    else:
        reason = (
            f"In {_places(kind, 1 << option)}, the {digit} must go in {name}: every other empty "
            f"square there shares a row, column or box with another {digit}"
        )
    ending = ", or has been ruled out in your pencil marks." if after_eliminations else "."
    rivals = demands(kind).holding[option] ^ 1 << option
    return Hint(reason + ending, (write(cell, digit),), (cell,), _blockers(state, rivals))


def _blockers(state: State, rivals: Options) -> tuple[Cell, ...]:
    """A few filled squares that between them rule out `rivals`, as far as filled squares can."""
    blockers: list[int] = []
    for square, digit in map(square_and_digit, members(rivals)):
        if state.grid[square] == EMPTY:
            twins = [peer for peer in peers(square) if state.grid[peer] == digit]
            if not any(twin in blockers for twin in twins):
                blockers += twins[:1]
    return tuple(map(cell_of, sorted(blockers)))


def _places(kind: Kind, options: Options) -> str:
    """The names of the squares, rows, columns or boxes that `options` lie in."""
    if kind == "square":
        return named(_cells(options))
    numbers = sorted({unit_number(kind, square) for square in _squares(options)})
    return listed(_UNIT_NAMES[kind][number] for number in numbers)


def _squares(options: Options) -> list[int]:
    return sorted({square for square, _ in map(square_and_digit, members(options))})


def _digits(options: Options) -> list[str]:
    return sorted({digit for _, digit in map(square_and_digit, members(options))})


def _cells(options: Options) -> tuple[Cell, ...]:
    return tuple(map(cell_of, _squares(options)))
