"""The grid as an exact cover, held in one integer.

An option is a digit in a square: there are 729, numbered `81 * (digit - 1) + square`. A demand is
a set of nine options of which exactly one is true. There are four kinds: a square needs a digit,
and a digit needs a square in each row, each column and each box.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, Literal

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.grid import (
    DIGITS,
    EMPTY,
    SQUARES,
    UNITS,
    Grid,
    UnitKind,
    cell_of,
)
from bytefall.games.arcade.common import Candidate

Options = int
Kind = Literal["square"] | UnitKind

UNIT_KINDS: Final[tuple[UnitKind, ...]] = ("box", "row", "column")
KINDS: Final[tuple[Kind, ...]] = ("square", *UNIT_KINDS)
_OPTIONS: Final = SQUARES * len(DIGITS)
_DIGIT_STARTS: Final = range(0, _OPTIONS, SQUARES)
EVERY_OPTION: Final[Options] = (1 << _OPTIONS) - 1


class Demands:
    """The 81 demands of one kind. They all have one shape, and differ only in where they start."""

    def __init__(self, starts: Sequence[int], offsets: Sequence[int]) -> None:
        self._offsets = offsets
        self._shape = sum(1 << offset for offset in offsets)
        self._starts = sum(1 << start for start in starts)
        self.all: list[Options] = [self._shape << start for start in starts]
        self.holding: list[Options] = [0] * _OPTIONS  # for each option, its demand of this kind
        for start, demand in zip(starts, self.all, strict=True):
            for offset in offsets:
                self.holding[start + offset] = demand

    def singles(self, live: Options) -> Options:
        """The options that are the last of their demand, found for all 81 demands at once."""
        once = twice = 0
        for offset in self._offsets:
            shifted = live >> offset
            twice |= once & shifted
            once |= shifted
        return live & (self._starts & (once ^ twice)) * self._shape

    def pairs(self, live: Options) -> Options:
        """The options that are one of the last two of their demand."""
        once = twice = thrice = 0
        for offset in self._offsets:
            shifted = live >> offset
            thrice |= twice & shifted
            twice |= once & shifted
            once |= shifted
        return live & (self._starts & (twice ^ thrice)) * self._shape

    def unmet(self, live: Options) -> Options:
        """The first option of each demand that has none left."""
        once = 0
        for offset in self._offsets:
            once |= live >> offset
        return self._starts & ~once


@cache
def demands(kind: Kind) -> Demands:
    if kind == "square":
        return Demands(range(SQUARES), _DIGIT_STARTS)
    units = UNITS[kind]
    return Demands([start + unit[0] for start in _DIGIT_STARTS for unit in units], units[0])


@cache
def rivals(option: int) -> Options:
    """What cannot be true once `option` is."""
    shared = 0
    for kind in KINDS:
        shared |= demands(kind).holding[option]
    return shared ^ 1 << option


@cache
def compatible_with(option: int) -> Options:
    return EVERY_OPTION ^ rivals(option)


@cache
def same_digit(option: int) -> Options:
    """Its digit, in every square."""
    return (1 << SQUARES) - 1 << option - option % SQUARES


def rivals_of_all(options: Options) -> Options:
    """What cannot be true if any one of `options` is."""
    shared = EVERY_OPTION
    for option in members(options):
        shared &= rivals(option)
    return shared


def set_of(options: Iterable[int]) -> Options:
    return sum({1 << option for option in options})


def first_of(options: Options) -> int:
    return (options & -options).bit_length() - 1


def square_and_digit(option: int) -> tuple[int, str]:
    rank, square = divmod(option, SQUARES)
    return square, DIGITS[rank]


def candidate_of(option: int) -> Candidate:
    rank, square = divmod(option, SQUARES)
    return (*cell_of(square), rank + 1)


def options_in(grid: Grid) -> Options:
    return options_noted([symbol.strip(EMPTY) for symbol in grid])


def options_noted(notes: Sequence[str]) -> Options:
    noted = ((square, digit) for square, digits in enumerate(notes) for digit in digits)
    return sum(1 << SQUARES * DIGITS.index(digit) + square for square, digit in noted)


def notes_of(options: Options) -> tuple[str, ...]:
    """The digits of each square."""
    notes = [""] * SQUARES
    for square, digit in map(square_and_digit, members(options)):
        notes[square] += digit
    return tuple(notes)


def grid_of(options: Options) -> Grid:
    digits = dict(map(square_and_digit, members(options)))
    return "".join(digits.get(square, EMPTY) for square in range(SQUARES))


def squares_of(options: Options) -> list[int]:
    return sorted({option % SQUARES for option in members(options)})


def digits_of(options: Options) -> list[str]:
    return sorted({DIGITS[option // SQUARES] for option in members(options)})
