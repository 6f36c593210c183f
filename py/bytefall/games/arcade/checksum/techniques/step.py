"""One deduction, and the phrases in which the techniques tell theirs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.grid import SQUARES, UnitKind, cell_of, unit_number
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import (
    Kind,
    Options,
    demands,
    digits_of,
    square_and_digit,
    squares_of,
)
from bytefall.games.arcade.common import cell_name
from bytefall.games.arcade.wording import LONGEST_TEXT
from bytefall.kit.words import listed
from bytefall.kit.work import Work

_SQUARE_NAMES: Final = [cell_name(cell_of(square)) for square in range(SQUARES)]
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


class Link(NamedTuple):
    start: int
    end: int
    strong: bool  # the end is true because of the start; otherwise it is false because of it


class Step(NamedTuple):
    text: str
    removes: Options = 0
    places: Options = 0
    lit: Options = 0  # the pattern. Where it falls into two alternatives, this is one
    shaded: Options = 0  # and this is the other
    links: tuple[Link, ...] = ()
    technique: str = ""  # filled in from the table of techniques


Technique = Callable[[Position], Work[Step | None]]


def after(position: Position, step: Step) -> Position:
    return position.without(step.removes).placing(step.places)


def square_name(option: int) -> str:
    return _SQUARE_NAMES[option % SQUARES]


def digit_name(option: int) -> str:
    return square_and_digit(option)[1]


def unit_name(kind: UnitKind, option: int) -> str:
    return _UNIT_NAMES[kind][unit_number(kind, option % SQUARES)]


def squares_named(options: Options, joiner: str = "and") -> str:
    return listed([_SQUARE_NAMES[square] for square in squares_of(options)], joiner)


def digits_named(options: Options, joiner: str = "and") -> str:
    return listed(digits_of(options), joiner)


def places_named(kind: Kind, options: Options) -> str:
    """The squares, rows, columns or boxes that `options` lie in."""
    if kind == "square":
        return squares_named(options)
    numbers = sorted({unit_number(kind, square) for square in squares_of(options)})
    names = [_UNIT_NAMES[kind][number] for number in numbers]
    if kind == "box" or len(names) == 1:
        return listed(names)
    return f"{kind}s {listed(name.removeprefix(f'{kind} ') for name in names)}"


def ruled_out(removes: Options) -> str:
    """Such as "A1 and B1 cannot be 3, and C1 cannot be 3 or 5"."""
    losers: dict[str, Options] = {}
    for square in squares_of(removes):
        lost = removes & demands("square").all[square]
        digits = digits_named(lost, "or")
        losers[digits] = losers.get(digits, 0) | lost
    *others, last = (f"{squares_named(lost)} cannot be {digits}" for digits, lost in losers.items())
    return ", ".join([*others, f"and {last}"]) if others else last


def stated(option: int) -> str:
    return f"{square_name(option)} is {digit_name(option)}"


def forced(option: int, kind: Kind) -> str:
    """Says which demand had only `option` left."""
    if kind == "square":
        return stated(option)
    return f"{unit_name(kind, option)} has its {digit_name(option)} at {square_name(option)}"


def shorthand(option: int) -> str:
    return f"{square_name(option)}={digit_name(option)}"


def shared_kind(options: Options, kinds: Iterable[Kind], candidates: Options) -> Kind:
    """The first of `kinds` in which `options` are all that is left of one demand."""
    option = members(options)[0]
    return next(kind for kind in kinds if demands(kind).holding[option] & candidates == options)


def fullest(*texts: str) -> str:
    """The first that is short enough, or else nothing."""
    return next((text for text in texts if len(text) <= LONGEST_TEXT), "")
