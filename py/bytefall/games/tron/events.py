"""What happened in a tick, in order. A resting tick may have no event at all."""

from typing import Literal, NamedTuple

from bytefall.games.tron.field import Cell, Heading, Item

Obstacle = Literal["wall", "trail", "trap"]


class Turned(NamedTuple):
    heading: Heading
    previous: Heading | None  # None when the head sets off


class Crashed(NamedTuple):
    cell: Cell  # what was hit; a wall's cell lies outside the field
    obstacle: Obstacle


class Bumped(NamedTuple):
    """An invincible head met the wall at `cell`, and stays where it was."""

    cell: Cell


class TookBonus(NamedTuple):
    cell: Cell
    item: Item
    rate: int  # the points per move from now on


class HitTrap(NamedTuple):
    cell: Cell
    item: Item
    change: int  # to the score: minus the item's value, unless that would pass zero


class Advanced(NamedTuple):
    """The head is at `cell` now, which is trail for good."""

    cell: Cell
    points: int


class SpeedChanged(NamedTuple):
    speed: int
    previous: int


class Won(NamedTuple):
    score: int


class Appeared(NamedTuple):
    """The item of the coming tick, there to be seen during its wait."""

    cell: Cell
    item: Item
    replaced: Item | None


Event = Turned | Crashed | Bumped | TookBonus | HitTrap | Advanced | SpeedChanged | Won | Appeared
