"""What happened in a swap, in order. A cell is where the bit stood at that moment."""

from typing import NamedTuple

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.defrag.board import Bit


class Swapped(NamedTuple):
    first: Cell
    second: Cell


class Group(NamedTuple):
    number: int
    cells: tuple[Cell, ...]
    points: int


class Decrypted(NamedTuple):
    """One link of a chain. `link` counts from 1, and is the groups' multiplier."""

    link: int
    groups: tuple[Group, ...]
    freed: tuple[Cell, ...]
    cleaned: tuple[Cell, ...]
    points: int  # the groups and both bonuses


class Arrival(NamedTuple):
    bit: Bit
    source: Cell  # above the board, so its row is negative
    cell: Cell


class Fell(NamedTuple):
    falls: tuple[tuple[Cell, Cell], ...]  # from and to, lowest first in each column
    arrivals: tuple[Arrival, ...]


class Spread(NamedTuple):
    source: Cell
    cell: Cell


class Renumbered(NamedTuple):
    """No swap worked, so the bits have new numbers."""

    board: tuple[Bit, ...]


class TargetReached(NamedTuple):
    """The score has passed the target. The fine at the end may still take it back under."""

    target: int


class Defragmented(NamedTuple):
    infected: tuple[Cell, ...]
    fine: int
    score: int
    won: bool


Event = Swapped | Decrypted | Fell | Spread | Renumbered | TargetReached | Defragmented
