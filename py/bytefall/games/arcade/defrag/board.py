"""The board, and the groups and swaps on it. Squares are numbered row by row from the top left."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from bytefall.games.arcade.common import Cell
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng

SIZE: Final = 7
HIGHEST: Final = 6
SMALLEST_GROUP: Final = 4
SQUARES: Final = range(SIZE * SIZE)

Kind = Literal["plain", "encrypted", "infected"]


class Bit(NamedTuple):
    number: int
    kind: Kind = "plain"


Board = Sequence[Bit]

HOLE: Final = Bit(0)  # only while a swap is settling

# A board as text has one character for each bit: its kind's character for its number.
_CHARACTERS: Final[dict[Kind, str]] = {
    "plain": "123456",
    "encrypted": "ABCDEF",
    "infected": "abcdef",
}
_BITS: Final = {
    character: Bit(number, kind)
    for kind, characters in _CHARACTERS.items()
    for number, character in enumerate(characters, start=1)
}


def cell_of(square: int) -> Cell:
    return square % SIZE, square // SIZE


def square_of(cell: Cell) -> int:
    return cell[1] * SIZE + cell[0]


def _beside(square: int) -> tuple[int, ...]:
    column, row = cell_of(square)
    sides = ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1))
    return tuple(square_of(side) for side in sides if min(side) >= 0 and max(side) < SIZE)


NEIGHBOURS: Final = tuple(map(_beside, SQUARES))


def parse_board(rows: tuple[str, ...]) -> tuple[Bit, ...]:
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise BadInput(f"the board must have {SIZE} rows of {SIZE} bits")
    characters = "".join(rows)
    if not set(characters) <= _BITS.keys():
        raise BadInput("a bit is 1 to 6, A to F if encrypted, or a to f if infected")
    return tuple(_BITS[character] for character in characters)


def format_board(board: Board) -> tuple[str, ...]:
    text = "".join(_CHARACTERS[bit.kind][bit.number - 1] for bit in board)
    return tuple(text[first : first + SIZE] for first in SQUARES[::SIZE])


def playable_numbers(board: Board) -> list[int]:
    """Each square's number, or 0 where it can be neither swapped nor grouped."""
    return [0 if bit.kind == "encrypted" else bit.number for bit in board]


def patch_at(numbers: Sequence[int], square: int) -> list[int]:
    """The connected squares with the same number as `square`, however few."""
    number = numbers[square]
    patch = [square]
    for member in patch:
        for side in NEIGHBOURS[member]:
            if numbers[side] == number and side not in patch:
                patch.append(side)
    return patch


def groups(board: Board) -> list[list[int]]:
    numbers = playable_numbers(board)
    found = []
    for square in SQUARES:
        if numbers[square] and len(patch := patch_at(numbers, square)) >= SMALLEST_GROUP:
            found.append(sorted(patch))
            for member in patch:
                numbers[member] = 0
    return found


class Swap(NamedTuple):
    first: int
    second: int
    groups: list[list[int]]  # what it makes at once


def working_swaps(board: Board) -> Iterator[Swap]:
    numbers = playable_numbers(board)
    for first in SQUARES:
        for second in NEIGHBOURS[first]:
            one, other = numbers[first], numbers[second]
            if second < first or not one or not other or one == other:
                continue
            numbers[first], numbers[second] = other, one
            patches = (patch_at(numbers, first), patch_at(numbers, second))
            numbers[first], numbers[second] = one, other
            if made := [patch for patch in patches if len(patch) >= SMALLEST_GROUP]:
                yield Swap(first, second, made)


def has_swap(board: Board) -> bool:
    return next(working_swaps(board), None) is not None


def fill(board: list[Bit], squares: Sequence[int], rng: Rng) -> None:
    """Gives `squares` new numbers, each stepped on until it completes no group."""
    numbers = playable_numbers(board)
    for square in squares:
        numbers[square] = 0
    for square in squares:
        numbers[square] = rng.between(1, HIGHEST)
        # Four neighbours can rule out only four of the six numbers.
        while len(patch_at(numbers, square)) >= SMALLEST_GROUP:
            numbers[square] = numbers[square] % HIGHEST + 1
        board[square] = Bit(numbers[square], board[square].kind)


def renumber(board: list[Bit], rng: Rng) -> None:
    """New numbers for all but the encrypted bits, with no group and at least one working swap."""
    squares = [square for square in SQUARES if board[square].kind != "encrypted"]
    fill(board, squares, rng)
    while not has_swap(board):
        fill(board, squares, rng)
