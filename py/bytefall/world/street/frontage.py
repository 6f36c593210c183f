"""A run of lots put together: the light that they throw on each other, and the wet sidewalk."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from bytefall.world.art import Collage
from bytefall.world.brush import blob, halo, pattern
from bytefall.world.dice import dice
from bytefall.world.layers import rehearse
from bytefall.world.street import fixtures
from bytefall.world.street.lot import (
    INK,
    SHOP_HEIGHT,
    TALLEST,
    Light,
    Lot,
    Moving,
    Sight,
    cable,
    steam,
    vapour,
)
from bytefall.world.street.neon import CYAN
from bytefall.world.street.plans import KINDS, Plot, Street
from bytefall.world.street.smoothing import mirrored
from bytefall.world.things import Script
from bytefall.world.world import World

SIDEWALK: Final = 13  # deep, from the lane's bottom edge to the foot of the walls
_STREAKS: Final = "############.. . ...########... . . ..###########. . .....#####.... ."
_GRATE_PERCENT: Final = 25
_ON_FITTINGS: Final = 0.35  # of the light; more would wash out the shop windows
_PUFF_TICKS: Final = 90
_CABLE_REACH: Final = 40


class Frontage:
    """Its `x` counts from its own left end, and `y` from the foot of the walls."""

    def __init__(self, street: Street, plots: Sequence[Plot], res: int) -> None:
        self.street = street
        self.plots = plots
        self.res = res
        self.length = sum(KINDS[plot.kind].width for plot in plots)
        self.walls = Collage(self.length, TALLEST, res)
        self.sidewalk = Collage(self.length, SIDEWALK, res)
        self.kerb = Collage(self.length, 10)
        self.lights: list[Light] = []
        self.moving: list[Moving] = []
        self.sights: list[Sight] = []

    def build(self, world: World) -> Script:
        """A lot at each tick."""
        lots, cables = [], []
        for plot in self.plots:
            lot = Lot(KINDS[plot.kind].width, dice(plot.seed, "lot"), self.res)
            KINDS[plot.kind].draw(lot)
            self.street.above(lot)
            lots.append((plot.left - self.plots[0].left, lot))
            self._take_in(*lots[-1])
            cables.append(self._cables(lot))
            rehearse(world, lot.masonry, lot.art, lot.signs, cables[-1], *map(_halo, lot.lights))
            yield
        self._shine(1)
        for left, lot in lots:
            self.walls.put(lot.art, left, 0)
        self._shine(_ON_FITTINGS)
        for (left, _), bundle in zip(lots, cables, strict=True):
            self.walls.put(bundle, left - _CABLE_REACH, 0)
        for left, lot in lots:
            self.walls.put(lot.signs, left, 0)
        rehearse(world, self.walls)
        yield
        self._pave()
        for plot, (left, lot) in zip(self.plots, lots, strict=True):
            self._litter(plot, left, lot.width)

    def _shine(self, strength: float) -> None:
        for light in self.lights:
            left, bottom = light.x - light.reach, light.y - light.reach
            self.walls.put(_halo(light), left, bottom, alpha=strength, blend="atop")

    def _take_in(self, left: int, lot: Lot) -> None:
        self.walls.put(lot.masonry, left, 0)
        self.lights += [each._replace(x=each.x + left) for each in lot.lights]
        self.moving += [each._replace(x=each.x + left) for each in lot.moving]
        self.sights += [each._replace(x=each.x + left) for each in lot.sights]

    def _cables(self, lot: Lot) -> Collage:
        """They start over the lot to its left."""
        bundle = Collage(_CABLE_REACH + lot.width, TALLEST, self.res)
        if not self.street.polished and lot.dice.percent(55):
            top, left = lot.dice.between(44, 54), lot.dice.between(0, 30)
            for _ in range(lot.dice.between(2, 6)):
                cable(bundle, left, _CABLE_REACH + lot.width, top, lot.dice.uniform(2, 11))
        return bundle

    def _pave(self) -> None:
        art, length = self.sidewalk, self.length
        art.box("#141a30" if self.street.polished else "#14111f", 0, 0, length, SIDEWALK)
        shine = 0.7 if self.street.polished else 0.55
        art.put(mirrored(self.walls, SHOP_HEIGHT + 2, SIDEWALK, shine), 0, 0)
        for light in self._low_lights:
            strength = 1 - light.y / 55
            art.put(halo(light.colour, light.reach, 5), light.x - light.reach, 6, alpha=strength)
            streaks = pattern(_STREAKS, light.colour, 7, 10, 2)
            art.put(streaks, light.x - 3.5, 1, alpha=0.3, blend="add")
        for y in (3, 8):
            art.box(
                CYAN + "70" if self.street.polished else "#00000058", 0, y, length, 1 / self.res
            )
        art.put(pattern("#" + "." * 35, "#00000050", length, SIDEWALK, 2), 0, 0)
        art.box(INK, 0, SIDEWALK - 0.6, length, 0.6)

    def _litter(self, plot: Plot, left: int, width: int) -> None:
        luck = dice(plot.seed, "litter")
        x = left + luck.between(6, width - 12)
        self.kerb.put(fixtures.KERBSIDE[1 if self.street.polished else luck.below(4)], x, 0)
        if self.street.polished:
            return
        puddle = blob("#8f9cff20", luck.choice((6, 10)), 1.5, 2)
        self.sidewalk.put(puddle, left + luck.below(width - 20), luck.between(2, 8), blend="add")
        if luck.percent(_GRATE_PERCENT):
            x, late = left + width // 2, luck.below(_PUFF_TICKS)
            self.sidewalk.box("#454b6b", x - 6, 3.5, 12, 3)
            self.sidewalk.put(pattern("#.", INK, 11, 2, 2), x - 5.5, 4)
            rising = vapour(steam(self.res))

            def puffing(world: World) -> bool:
                return not world.reduced and (world.ticks + late) % _PUFF_TICKS < 40

            self.moving.append(
                Moving(x, -8, lambda world: rising(world) if puffing(world) else None)
            )
            self.sights.append(Sight(x, "steam", puffing))

    @cached_property
    def _low_lights(self) -> list[Light]:
        """Those that reach the sidewalk, from left to right."""
        return sorted(light for light in self.lights if light.reach > 8 and light.y < SHOP_HEIGHT)

    def nearest_light(self, x: float) -> Light:
        after = bisect(self._low_lights, x, key=lambda light: light.x)
        either_side = self._low_lights[max(0, after - 1) : after + 1]
        return min(either_side, key=lambda light: abs(light.x - x))


def _halo(light: Light) -> Collage:
    return halo(light.colour, light.reach, light.reach)
