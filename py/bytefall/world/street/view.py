"""The street's three layers, as they are seen from where the pan has got to."""

from collections.abc import Iterable, Iterator
from typing import Final

from bytefall.world.art import Art
from bytefall.world.layers import Frames
from bytefall.world.marks import FLOOR, Mark, Stamp, Swarm, Z
from bytefall.world.street.frontage import SIDEWALK, Frontage
from bytefall.world.street.lot import Moving
from bytefall.world.street.skyline import Backdrop
from bytefall.world.street.upstairs import DECK_TOP
from bytefall.world.world import World

FOOT: Final = SIDEWALK - FLOOR  # of the walls, above the floor
TOWERS_RATE: Final = 0.2
CITY_RATE: Final = 0.5
_DRIPS: Final = Swarm(Z.PROPS, ("#a9cdea",), 4, 0, -55, 0.7, 0.5, 0.02, top=DECK_TOP - 4)


class View:
    def __init__(self, world: World, towers: Backdrop, city: Backdrop, front: Frontage) -> None:
        self.world = world
        self.towers = towers
        self.city = city
        self.front = front
        self.pan: float = 0  # how far right of the street's middle the lane's middle is
        self.light_along: list[str] = []  # the colour that falls on each few pixels of sidewalk

    @property
    def farthest_pan(self) -> float:
        return max(0, (self.front.length - self.world.width) // 2)

    def middle(self, rate: float = 1) -> float:
        """Where in the lane the middle of a layer is."""
        return self.world.width // 2 - self.pan * rate

    def in_lane(self, x: float) -> float:
        return self.middle() + x - self.front.length / 2

    def along_street(self, x: float) -> float:
        return x - self.in_lane(0)

    def _parts(
        self, z: int, art: Art, moving: Iterable[Moving], rate: float, y: float
    ) -> Iterator[Stamp]:
        left = self.middle(rate) - art.width / 2
        for part in moving:
            if -40 < left + part.x < self.world.width + 40 and (shown := part.art(self.world)):
                yield Stamp(z, shown, left + part.x, y + part.y)

    def frames(self, world: World) -> Frames:
        towers, city, front = self.towers, self.city, self.front
        while True:
            marks: list[Mark] = [
                Stamp(Z.FAR, towers.art, self.middle(TOWERS_RATE), 0, tiled=True),
                Stamp(Z.FAR + 4, city.art, self.middle(CITY_RATE), 0, tiled=True),
                Stamp(Z.GROUND + 1, front.walls, self.middle(), FOOT, tiled=True),
                Stamp(Z.GROUND + 1, front.sidewalk, self.middle(), -FLOOR, tiled=True),
                Stamp(Z.NEAR + 2, front.kerb, self.middle(), -FLOOR, tiled=True),
            ]
            if front.street.tracks and not world.reduced:
                marks.append(_DRIPS)
            marks += self._parts(Z.FAR + 5, city.art, city.moving, CITY_RATE, 0)
            marks += self._parts(Z.GROUND + 2, front.walls, front.moving, 1, FOOT)
            marks += self._parts(Z.FAR + 1, towers.art, towers.moving, TOWERS_RATE, 0)
            yield marks
