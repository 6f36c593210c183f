"""The cut to one bot, with the street behind it drawn again at four times the detail."""

from functools import lru_cache
from math import sin
from typing import Final

from bytefall.world.acts import over, wait
from bytefall.world.art import Art, Collage
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import MARGIN
from bytefall.world.brush import halo, pattern, tinted
from bytefall.world.layers import sky_top
from bytefall.world.marks import FLOOR, HEADROOM, Mark, Stamp, Swarm, Wash, Z
from bytefall.world.street.crowd import Walker, lit_figure, passers, send_walker
from bytefall.world.street.frontage import SIDEWALK, Frontage
from bytefall.world.street.lot import SHOP_HEIGHT
from bytefall.world.street.plans import KINDS
from bytefall.world.street.smoothing import mirrored, smoothed
from bytefall.world.street.view import CITY_RATE, TOWERS_RATE, View
from bytefall.world.things import Script, Thing
from bytefall.world.weather.falling import RAIN, SNOW
from bytefall.world.weather.table import WEATHERS

SECONDS: Final = 6
RES: Final = 4
_BOT_SCALE: Final = 2.2  # these two are for a lane of the usual height
_STREET_SCALE: Final = 1.4
_PUSH_IN: Final = 0.07
_BAR: Final = 6
_ROAD: Final = 7
_FALLING: Final[dict[str, Swarm]] = {
    "rain": RAIN._replace(z=Z.CUT + 8, density=55, vy=-210, streak=0.06),
    "snow": SNOW._replace(z=Z.CUT + 8, size=1.5, vy=-20),
}


@lru_cache(maxsize=8)
def _portrait(figure: Art, neon: str, side: int) -> Collage:
    """Rimmed by the neon on one side, in dithered shadow on the other, darker to its feet."""
    fine = smoothed(figure, RES)
    width, height = fine.width, fine.height
    body = Collage(width, height, RES)
    body.put(tinted(fine, neon), 0, 0)
    body.put(fine, -side * 0.5, -0.25, blend="atop")
    body.box("#1c2a7024", 0, 0, width, height, "atop")
    for top in (3, 5, 7):
        body.box("#08061824", 0, 0, width, top, "atop")
    shadow = pattern("#. .#", "#08061870", width / 2 - 4, height, RES)
    body.put(shadow, 0 if side > 0 else width / 2 + 4, 0, blend="atop")
    for eye in (5, 10):
        body.box("#ffffffd0", MARGIN + eye, 11.75, 0.5, 0.5, "atop")
    art = Collage(width, height, RES)
    for reach, alpha in ((1, 0.14), (0.5, 0.3)):
        art.put(tinted(fine, neon), side * reach, reach / 2, alpha=alpha)
    art.put(body, 0, 0)
    art.put(halo("#9fdcff", 6, 5, RES), width / 2 - 6, 4.5, alpha=0.35, blend="add")
    return art


class Shot:
    def __init__(self, place: Thing, view: View, bot: Bot) -> None:
        self.place = place
        self.view = view
        self.bot = bot
        self.spot = view.along_street(bot.x) % view.front.length
        world, whole = place.world, view.front
        reach = world.width / _STREET_SCALE * HEADROOM / sky_top(world) / 2 + 10
        plots = [
            plot
            for plot in whole.plots
            if plot.left - reach < self.spot < plot.left + KINDS[plot.kind].width + reach
        ]
        self.front = Frontage(whole.street, plots, RES)
        self.here = self.spot - plots[0].left
        self.light = whole.nearest_light(self.spot)
        self.side = (1 if self.light.x > self.spot else -1) * bot.facing

    def play(self, camera: Thing) -> Script:
        world = self.place.world
        yield from self.front.build(world)
        road = mirrored(self.front.walls, SHOP_HEIGHT + 10, _ROAD, 0.5)
        yield
        image = mirrored(_portrait(self.bot.art, self.light.colour, self.side), 19, 6, 0.4)
        if not self._walkers():
            send_walker(self.place, self.view)
            passer = passers(self.place)[-1]
            passer.x = self.bot.x - passer.facing * 40
        for share in over(SECONDS):
            unit = sky_top(world) / HEADROOM * (1 if world.reduced else 1 + _PUSH_IN * share)
            yield
            camera.marks = (
                *self._street(unit, road),
                *self._subject(unit, image),
                *self._frame(share),
                *self._life(unit),
            )

    def _walkers(self) -> list[Walker]:
        near = [each for each in passers(self.place) if abs(each.x - self.bot.x) < 70]
        return [each for each in near if isinstance(each, Walker)]

    def _street(self, unit: float, road: Art) -> list[Mark]:
        world, view, front = self.place.world, self.view, self.front
        scale, middle = _STREET_SCALE * unit, world.width / 2
        marks: list[Mark] = [Wash(Z.CUT, ("#0c0a18", "#5c1f66", "#1f1242"), top=sky_top(world))]
        for layer, rate, dark in ((view.towers, TOWERS_RATE, "70"), (view.city, CITY_RATE, "40")):
            x = middle + (view.middle(rate) - self.bot.x) * scale
            marks.append(
                Stamp(Z.CUT + 1, tinted(layer.art, "#0a0818" + dark), x, 8, scale=scale, tiled=True)
            )
        x, kerb = middle + (front.length / 2 - self.here) * scale, _ROAD * scale - FLOOR + 2
        for art, y, z in (
            (road, 2 - FLOOR, 2),
            (front.sidewalk, kerb, 2),
            (front.walls, kerb + SIDEWALK * scale, 2),
            (front.kerb, kerb - 1, 7),
        ):
            marks.append(Stamp(Z.CUT + z, art, x, y, scale=scale, tiled=True))
        marks.append(Wash(Z.CUT + 3, ("#14111f", "#59607f"), kerb - 1.5, kerb))
        marks.append(Wash(Z.CUT + 5, ("#0a081840",), top=sky_top(world)))
        return marks

    def _subject(self, unit: float, image: Art) -> list[Mark]:
        world, scale = self.place.world, _BOT_SCALE * unit
        breath = 0 if world.reduced else 0.3 * sin(world.time * 2)
        art, flip = _portrait(self.bot.art, self.light.colour, self.side), self.bot.facing < 0
        x, feet = world.width / 2, 16 * unit - FLOOR
        return [
            Stamp(Z.CUT + 6, image, x + breath, feet - image.height * scale, flip, scale=scale),
            Stamp(Z.CUT + 6, art, x, feet + breath, flip, scale=scale),
        ]

    def _life(self, unit: float) -> list[Mark]:
        world, scale = self.place.world, _STREET_SCALE * unit
        middle, foot = world.width / 2, (_ROAD + SIDEWALK) * scale - FLOOR + 2
        marks: list[Mark] = [
            Stamp(
                Z.CUT + 3,
                art,
                middle + (part.x - self.here) * scale,
                foot + part.y * scale,
                scale=scale,
            )
            for part in self.front.moving
            if (art := part.art(world))
        ]
        for each in self._walkers():
            art = lit_figure(each.art, self.light.colour, RES)
            x, y = middle + (each.x - self.bot.x) * scale * 1.2, foot + (each.y - 8) * scale
            marks.append(Stamp(Z.CUT + 4, art, x, y, each.facing < 0, scale=scale * 1.2))
        return marks

    def _frame(self, share: float) -> list[Mark]:
        world = self.place.world
        top, weather = sky_top(world), WEATHERS.get(world.weather)
        marks: list[Mark] = [
            Wash(Z.CUT + 9, ("#000000",), -FLOOR, _BAR - FLOOR - 2),
            Wash(Z.CUT + 9, ("#000000",), top - _BAR, top),
            Wash(Z.CUT + 9, ("#000000",), top, blend="erase"),  # the start screen is taller
        ]
        for edge in (5, 12, 22):
            marks.append(Wash(Z.CUT + 9, ("#00000038",), top=top, right=edge))
            marks.append(Wash(Z.CUT + 9, ("#00000038",), top=top, left=world.width - edge))
        if world.reduced:
            return marks
        if weather and weather.falls:
            falling = _FALLING[weather.falls]
            marks.append(falling._replace(vx=falling.vx * world.wind, top=top))
        stormy = weather and weather.lean == "stormy" and 0.55 < share < 0.59
        flash = 0.35 if stormy else max(0, 0.9 - share * 18)
        return [*marks, Wash(Z.CUT + 10, ("#ffffff",), top=top, alpha=flash)]


def close_up(place: Thing, view: View, bot: Bot) -> Script:
    bot.engage(wait(SECONDS + 2))
    camera = place.world.start("close-up", Shot(place, view, bot).play)
    try:
        while not camera.gone:
            yield
    finally:
        camera.leave()
