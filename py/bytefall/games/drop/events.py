"""What happened in a turn, in order. Animation, sound, speech and the career all read these.

A cell in an event is where the block stood at that moment of the turn.
"""

from typing import NamedTuple

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Cell, Match
from bytefall.games.drop.difficulty import Bonus


class Landed(NamedTuple):
    cell: Cell
    block: Block


class Decrypted(NamedTuple):
    """One link of a cascade. `link` counts from 1, and is its multiplier."""

    link: int
    matches: tuple[Match, ...]
    points: int


class Peeled(NamedTuple):
    """A layer lost a level or two, and is now `block`: a thinner layer, or a bit."""

    cell: Cell
    block: Block


class Fell(NamedTuple):
    falls: tuple[tuple[Cell, Cell], ...]  # from and to, lowest first in each column


class BonusPaid(NamedTuple):
    bonus: Bonus
    times: int
    points: int


class CascadeEnded(NamedTuple):
    """Sent only for a cascade with at least one link."""

    chain: int
    bits: int


class MeterMoved(NamedTuple):
    segments: int


class MeterFilled(NamedTuple):
    """The meter reached its top, and starts again from empty."""


class RowRose(NamedTuple):
    """A row of layers came up under every column."""


class Traced(NamedTuple):
    columns: tuple[int, ...]


Event = (
    Landed
    | Decrypted
    | Peeled
    | Fell
    | BonusPaid
    | CascadeEnded
    | MeterMoved
    | MeterFilled
    | RowRose
    | Traced
)
