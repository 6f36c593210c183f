"""What happened in a move, in order. Animation, sound and speech all read these."""

from typing import Literal, NamedTuple

from bytefall.games.bloxorz.stage import Cell, Direction

Cause = Literal["edge", "bridge", "fragile", "hole"]


class Rolled(NamedTuple):
    """The block or a cube made a quarter turn over the bottom edge on its `direction` side."""

    direction: Direction
    before: tuple[Cell, ...]
    after: tuple[Cell, ...]
    cube: bool


class Pressed(NamedTuple):
    """A switch fired. The bridge tiles listed are those that really moved, and may be none."""

    cell: Cell
    hard: bool
    opened: tuple[Cell, ...]
    closed: tuple[Cell, ...]


class Divided(NamedTuple):
    """The block left a split switch as two cubes. The one on the first pad is steered."""

    cell: Cell
    pads: tuple[Cell, ...]


class Swapped(NamedTuple):
    steered: Cell


class Rejoined(NamedTuple):
    cells: tuple[Cell, ...]


class Crumbled(NamedTuple):
    cell: Cell


class Fell(NamedTuple):
    """One piece fell; two cubes that fall together send one each.

    With a `pivot`, half of a lying block still rests on that tile, and it topples over the
    tile's edge on the `toward` side. With only `toward`, it rolled clean off and tumbles on that
    way. With neither, it drops straight down.
    """

    cells: tuple[Cell, ...]
    cube: bool
    cause: Cause
    toward: Direction | None
    pivot: Cell | None


class Won(NamedTuple):
    cell: Cell
    moves: int


Event = Rolled | Pressed | Divided | Swapped | Rejoined | Crumbled | Fell | Won
