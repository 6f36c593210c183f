"""What is seen high up: the sun and the moon, the aurora, meteors and the rainbow."""

from functools import cache, lru_cache
from itertools import count
from math import cos, sin, sqrt, tau
from typing import Final

from bytefall.world.art import Collage, Sprite, mixed
from bytefall.world.brush import halo, rolling
from bytefall.world.dice import dice
from bytefall.world.layers import Frames, Layer, now_and_then, sky_top
from bytefall.world.marks import Line, Stamp, Swarm, Z
from bytefall.world.things import TICK
from bytefall.world.weather.airborne import SPARKLE
from bytefall.world.weather.almanac import sun_hours
from bytefall.world.world import World

STARS: Final = Swarm(
    Z.HEAVENS, ("#ffffff", "#b9ccff", "#ffe9c4") * 5 + (SPARKLE,), 55, size=0.5, twinkle=0.15
)
_SPECTRUM: Final = ("#ff5252", "#ff9f40", "#ffe94d", "#58d66b", "#4aa8ff", "#6a6cf0", "#b46cf0")
_SEAS: Final = (
    (-2.5, 3, 2.5, 2), (2, 3.5, 1.5, 1.5), (3.5, 0.5, 2, 1.5), (-4, -1, 1.5, 2.5),
    (-1, -3, 1.5, 1), (2.5, -4.5, 0.5, 0.5), (6, 2.5, 0.5, 1),
)  # fmt: skip
_MOON_RADIUS: Final = 8
_SUN_SECONDS: Final = 150  # that a low sun takes to rise or sink


@cache
def sun(rays: int) -> Collage:
    """`rays` is 0 or 1, for which of them are the longer."""
    art = Collage(44, 44, 2)
    art.put(halo("#ffe9a0", 22, 22), 0, 0)
    for ray in range(12):
        for reach in range(20, 26 + 4 * ((ray + rays) % 2)):
            x, y = cos(ray * tau / 12) * reach / 2, sin(ray * tau / 12) * reach / 2
            art.box("#ffe27a", 21.5 + x, 21.5 + y)
    art.oval("#ffc93c", 22, 22, 8, 8)
    art.oval("#ffe778", 21.5, 22.5, 7, 7)
    art.oval("#fff8cf", 20.5, 23.5, 4, 4)
    return art


def high_sun(world: World) -> Stamp:
    """It crosses from left to right, highest at noon."""
    sunrise, sunset = sun_hours(world.when)
    along = round((world.when.hour - sunrise) / (sunset - sunrise), 2)
    along = along if 0 < along < 1 else 0.7
    height = (sky_top(world) - 48) * min(1, 0.3 + 4 * along * (1 - along))
    art = sun(0 if world.reduced else int(world.time) % 2)
    return Stamp(Z.HEAVENS + 2, art, round(world.width * (0.1 + 0.8 * along)), round(height))


def glare(world: World) -> Frames:
    while True:
        source, light = high_sun(world), halo("#ffd27a", 28, 26)
        yield (Stamp(Z.WEATHER, light, source.x, source.y - 4, alpha=0.8, blend="add"),)


@lru_cache(maxsize=4)
def moon(age: float, harvest: bool) -> Collage:
    """Lit on the right as it waxes and on the left as it wanes; the rest is faint."""
    radius = _MOON_RADIUS
    face, seas = ("#ffab4a", "#dd7f2e") if harvest else ("#f4f1de", "#c9c9c0")
    disc = Collage(2 * radius, 2 * radius, 2)
    disc.oval(face, radius, radius, radius, radius)
    for x, y, across, up in _SEAS:
        disc.oval(seas, radius + x, radius + y, across, up)
    for row in range(4 * radius):
        half = sqrt(radius**2 - (row / 2 + 0.25 - radius) ** 2)
        dark = round(2 * half * (1 + cos(age * tau))) / 2
        edge = round(2 * half) / 2
        left = radius - edge if age < 0.5 else radius + edge - dark
        disc.box("#141c3ce0", left, row / 2, dark, 0.5, "atop")
    art = Collage(44, 44, 2)
    art.put(halo(face, 20, 20), 2, 2, alpha=0.4 * (1 - cos(age * tau)))
    art.put(disc, 22 - radius, 22 - radius)
    return art


@cache
def _low_sun_art(top: str, foot: str) -> Collage:
    disc = Collage(32, 32)
    disc.oval(top, 16, 16, 16, 16)
    for band in range(7):
        disc.box(mixed(foot, top, band / 7), 0, band * 4, 32, 4, "atop")
    art = Collage(110, 70)
    art.put(halo(foot, 55, 35), 0, 0)
    art.put(disc, 39, 19)
    return art


def low_sun(top: str, foot: str, rising: bool) -> Layer:
    def layer(world: World) -> Frames:
        for tick in count():
            share = min(1, tick * TICK / _SUN_SECONDS)
            sunk = round(30 * (1 - share if rising else share)) / 2
            x = world.width * (0.3 if rising else 0.68)
            yield (Stamp(Z.HEAVENS + 2, _low_sun_art(top, foot), x, 0, sunk=sunk),)

    return layer


@cache
def _curtain(hem: str, crown: str, width: int) -> Collage:
    ray = Collage(1, 32)
    for step in range(16):
        strength = round(215 * (1 - step / 16) ** 1.6 * min(1, 0.15 + step * 0.35))
        ray.box(f"{mixed(hem, crown, min(1, step / 9))}{strength:02x}", 0, step * 2, 1, 2)
    layout = dice(hem, "aurora")
    hems = rolling(layout, width, 10, (2, 6), (5, 1.5))
    folds = rolling(layout, width, 55, (3, 25), (19, 10), (47, 10))
    tile = Collage(width, 52)
    for x, (bottom, fold) in enumerate(zip(hems, folds, strict=True)):
        tile.put(ray, x, bottom, alpha=fold / 100)
    return tile


def aurora(world: World) -> Frames:
    curtains = _curtain("#4dffa6", "#3a7bff", 210), _curtain("#39e6d0", "#e04dff", 170)
    while True:
        yield [
            Stamp(
                Z.HEAVENS + 1,
                art,
                0,
                sky_top(world) * 0.3 + 9 * number,
                alpha=0.7 + 0.3 * sin(world.time * 0.5 + number * 2.4),
                tiled=True,
                drift=2.5 - 4 * number,
            )
            for number, art in enumerate(curtains)
        ]


METEOR: Final = Sprite(
    " ".join("." * (2 * row) + part * 3 for row, part in enumerate("---~~~~++++##")),
    {"-": "#8fb0ff40", "~": "#9fc4ff90", "+": "#d9e8ffe0", "#": "#ffffff"},
    2,
)


def meteors(world: World) -> Frames:
    """All of a shower's meteors fall the same way."""
    way = world.wind
    while True:
        if now_and_then(world, 1.2):
            x, y = world.dice.uniform(0, world.width), sky_top(world) - world.dice.uniform(12, 36)
            for step, alpha in enumerate((0.1, 0.8, 1, 1, 1, 0.6, 0)):
                at = x + way * step * 8, y - step * 4
                yield (Stamp(Z.HEAVENS + 1, METEOR, *at, way < 0, alpha),)
        yield ()


def far_bolts(world: World) -> Frames:
    """Too far off to hear: a thread of light along the clouds."""
    while True:
        if not world.reduced and now_and_then(world, 7):
            x, y = world.dice.uniform(0, world.width), sky_top(world) - 34
            thread = tuple((x + step * 5, y + world.dice.between(-3, 3)) for step in range(7))
            yield from [(Line(Z.CLOUDS + 4, "#ffe3c4", thread, 0.8, 0.5),)] * 2
        yield ()


@cache
def _bow() -> Collage:
    art = Collage(140, 62)
    for band, colour in enumerate(_SPECTRUM):
        art.oval(colour, 70, 0, 70 - 2 * band, 62 - 2 * band)
    art.oval("#000000", 70, 0, 56, 48, "erase")
    for row in range(12):
        art.box(f"#000000{240 - row * 20:02x}", 0, row * 2, 140, 2, "erase")
    return art


def rainbow(world: World) -> Frames:
    while True:
        yield (Stamp(Z.HEAVENS + 3, _bow(), round(world.width * 0.42), 4, alpha=0.62),)
