"""The script of a scene: it is painted, shown in the light of the hour, and lived in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from bytefall.world.acts import alongside, wait
from bytefall.world.dice import dice
from bytefall.world.layers import Layer, showing
from bytefall.world.scenes.canvas import Canvas, Painter
from bytefall.world.scenes.critters import Critter, out_now, release
from bytefall.world.scenes.fishing import Pier
from bytefall.world.scenes.lighting import lit
from bytefall.world.things import Script, Thing
from bytefall.world.when import Quarter

_LIFE_GAP_SECONDS: Final = (3, 11)
_NEAR_GAP_SECONDS: Final = (14, 50)


@dataclass(frozen=True, slots=True)
class Outdoors:
    paint: Painter
    life: tuple[Critter, ...]  # behind the bots
    near: tuple[Critter, ...]
    water: Layer | None = None  # where there is water there is a pier
    in_winter: Quarter = "autumn"  # a green place that is travelled to then has no snowy trees

    def __call__(self, place: Thing) -> Script:
        world = place.world
        quarter = self.in_winter if world.when.quarter == "winter" else world.when.quarter
        canvas = Canvas(dice(world.seed, place.name), quarter)
        yield from self.paint(canvas)
        yield
        layers = [lit(canvas)]
        if self.water:
            layers.insert(0, self.water)
            pier = Pier(place)
            world.add(pier, pier.stand())
        yield from alongside(
            showing(place, layers),
            _stock(place, self.life, _LIFE_GAP_SECONDS),
            _stock(place, self.near, _NEAR_GAP_SECONDS),
        )


def _stock(place: Thing, kinds: Sequence[Critter], gap: tuple[float, float]) -> Script:
    world = place.world
    yield from wait(gap[0] / 2)
    while True:
        if possible := out_now(world, kinds):
            release(place, world.dice.choice(possible))
        yield from wait(world.dice.uniform(*gap))
