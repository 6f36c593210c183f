"""A square with one number left, or a number with one square left."""

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position, singles
from bytefall.games.arcade.checksum.options import (
    UNIT_KINDS,
    Kind,
    Options,
    demands,
    first_of,
    rivals,
    same_digit,
)
from bytefall.games.arcade.checksum.techniques.step import Step, digit_name, square_name, unit_name
from bytefall.kit.work import Work


def naked_single(position: Position) -> Work[Step | None]:
    yield
    if not (found := singles(position, ["square"])):
        return None
    option = first_of(found)
    text = (
        f"{square_name(option)} must be {digit_name(option)}: "
        "every other number is in its row, column or box already"
    )
    return _placement(position, option, "square", text)


def hidden_single(position: Position) -> Work[Step | None]:
    yield
    for kind in UNIT_KINDS:
        if found := singles(position, [kind]):
            option = first_of(found)
            digit = digit_name(option)
            text = (
                f"In {unit_name(kind, option)}, the {digit} must go in {square_name(option)}: "
                f"every other empty square there shares a row, column or box with another {digit}"
            )
            return _placement(position, option, kind, text)
    return None


def _placement(position: Position, option: int, kind: Kind, text: str) -> Step:
    """It lights a few filled squares that between them rule out the demand's other options."""
    blockers: Options = 0
    ending = "."
    for other in members(demands(kind).holding[option] ^ 1 << option):
        blocking = rivals(other) & position.placed
        if not blocking:
            ending = ", or has been ruled out."
        elif not blocking & (blockers | ~same_digit(other)):
            blockers |= blocking & -blocking
    return Step(text + ending, places=1 << option, lit=blockers)
