"""A bank of fog as it is drawn, with the woods or the haunted forest that stand in it."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from bytefall.world.art import Collage
from bytefall.world.dice import dice
from bytefall.world.marks import FLOOR, Haze, Mark, Stamp, Z
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.night import BLOOD_MOON, gloom, rising
from bytefall.world.visitors.sprites.trees import (
    bare_tree,
    edge_tree,
    forest_floor,
    grow_edge_trees,
    pine,
)
from bytefall.world.world import World

Backdrop = Literal["none", "woods", "forest"]


class Stand(NamedTuple):
    """A row of trees at one distance."""

    z: int
    height: int
    colour: str
    alpha: float


class Tree(NamedTuple):
    place: float  # across the lane, from 0 to 1
    stamp: Stamp


_STANDS: Final[dict[Backdrop, tuple[Stand, ...]]] = {
    "none": (),
    "woods": (Stand(Z.FAR + 2, 32, "#232c33", 0.55), Stand(Z.FAR + 4, 44, "#10171b", 1)),
    "forest": (Stand(Z.FAR + 2, 44, "#322c47", 0.6), Stand(Z.FAR + 4, 60, "#221c33", 1)),
}
_MOST_TREES: Final = 14  # in a stand
_WHITE: Final = "#b9c2d0"
_RED: Final = "#d42a2a"
_FRONT: Final = 40  # how far the bank's leading edge thins out


class Mist(Thing):
    """Its script moves `reach`, `thickness`, `redness` and `alpha`, each from 0 to 1."""

    def __init__(self, world: World, backdrop: Backdrop) -> None:
        super().__init__(world, "fog")
        self.backdrop = backdrop
        self.facing = world.dice.side()
        self.reach: float = 0
        self.thickness: float = 1
        self.redness: float = 0
        self._trees: list[Tree] = []
        self._floor: Collage | None = None
        self._standing: tuple[Mark, ...] = ()
        self._standing_for: object = None

    def plant(self) -> Script:
        """A tree at each tick, since they take a while to grow."""
        roll = dice(self.world.seed, f"woods {self.world.ticks}")
        count = min(_MOST_TREES, round(self.world.width / 30))
        for row, stand in enumerate(_STANDS[self.backdrop]):
            for number in range(count):
                grow, variety = roll.choice((pine, bare_tree)), roll.below(4)
                art = grow(variety, stand.height - 3 * variety, stand.colour)
                stamp = Stamp(stand.z, art, 0, 0, roll.percent(50), stand.alpha)
                self._trees.append(Tree((number + row / 2 + roll.uniform(0, 0.5)) / count, stamp))
                yield
        if self.backdrop == "forest":
            yield from grow_edge_trees()
            self._floor = forest_floor(roll)

    def draw(self) -> Sequence[Mark]:
        if not self.reach:
            return ()
        world = self.world
        state = world.width, self.reach, self.alpha
        if state != self._standing_for:
            self._standing, self._standing_for = tuple(self._stand()), state
        darkness = self.reach * self.alpha * (0.5 + 0.45 * self.thickness)
        marks = [*self._standing, gloom(world, Z.SKY + 5, "#05060a", darkness)]
        marks += self._hazes(_WHITE, 1 - self.redness)
        if self.redness:
            marks += self._hazes(_RED, self.redness)
            marks.append(
                rising(world, BLOOD_MOON, world.width * 0.55, self.redness)._replace(z=Z.FAR + 1)
            )
        return marks

    def _hazes(self, colour: str, share: float) -> list[Mark]:
        """One behind the trees, one among them and one in front of the bots."""
        world = self.world
        reached = self.reach * (world.width + 2 * _FRONT)
        left, right = (-99, reached) if self.facing > 0 else (world.width - reached, 9999)
        if world.venue == "saver":  # its lane has no sides for the mist to end at
            left, right = max(left, 0), min(right, world.width)
        alpha, top = share * self.alpha, min(world.height, 76)
        far = Haze(Z.FAR, colour, 0, -FLOOR, top, 2 * self.facing, 3, left, right)
        return [
            far._replace(alpha=alpha * (0.3 + 0.5 * self.thickness)),
            far._replace(
                z=Z.FAR + 3, alpha=alpha * 0.4 * self.thickness, top=top * 0.5, drift=-far.drift
            ),
            far._replace(
                z=Z.NEAR, alpha=alpha * 0.4 * self.thickness, top=top * 0.45, drift=3 * far.drift
            ),
        ]

    def _stand(self) -> list[Mark]:
        width = self.world.width
        marks: list[Mark] = [
            stamp._replace(x=round(place * width), alpha=stamp.alpha * self._shown_at(place))
            for place, stamp in self._trees
        ]
        if self._floor:
            for side, place in ((-1, 0), (1, 1)):
                art = edge_tree(side)
                x = place * width - side * art.width / 2
                marks.append(Stamp(Z.NEAR + 3, art, x, -FLOOR, side > 0, self._shown_at(place)))
            alpha = self.reach * self.alpha
            marks.append(Stamp(Z.NEAR + 2, self._floor, 0, -FLOOR, alpha=alpha, tiled=True))
        return marks

    def _shown_at(self, place: float) -> float:
        along = place if self.facing > 0 else 1 - place
        return self.alpha * min(1, max(0, 6 * self.reach - 5 * along))
