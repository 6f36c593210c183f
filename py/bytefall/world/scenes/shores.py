"""The lake and the beach, and the light that moves on their water."""

from collections.abc import Iterator
from functools import cache
from math import sin

from bytefall.world.art import Collage
from bytefall.world.brush import ridge, rolling, tinted, wrap
from bytefall.world.dice import dice
from bytefall.world.layers import Frames
from bytefall.world.marks import FLOOR, Stamp, Z
from bytefall.world.scenes import plants, props
from bytefall.world.scenes.canvas import MID, TILE, WATERLINE, Canvas, bands
from bytefall.world.scenes.lighting import shade_in
from bytefall.world.scenes.plants import FOLIAGE, NEEDLES, hazed, pine, tree, tufts
from bytefall.world.world import World


def lake(canvas: Canvas) -> Iterator[None]:
    far, ground, foliage = canvas.far, canvas.ground, FOLIAGE[canvas.quarter]
    canvas.mountains(36, 50, "#9db4d9", "#8098c6", "#f4f8ff")
    yield
    distant = hazed(NEEDLES, "#8fb8c0", 0.55)
    canvas.along(canvas.hills(37, 2, distant[1]), (pine(distant, 10), pine(distant, 8)), 70)
    yield
    shore = [tree(hazed(tones, "#6f9fa0", 0.25), 13, 6) for tones in foliage]
    firs = [pine(hazed(NEEDLES, "#6f9fa0", 0.15), height) for height in (13, 17, 20)]
    canvas.scatter(far, (*shore, *firs), 64, 29, 31)
    bands(far, 8, 31, "#2f6fa8", "#3d85bd", "#559fd0", "#74b5dc")
    far.box("#2a5548", 0, 30, TILE, 2)
    for x in canvas.spots(44):
        for down in range(canvas.dice.between(2, 5)):
            mirrored = "#2a605cb0" if down < 2 else "#2a605c60"
            far.box(mirrored, x + down + down % 2, 29 - down * 3 // 2, 9 - 2 * down)
    yield
    bank = rolling(canvas.dice, TILE, WATERLINE - 1, (5, 1), (12, 0.6))
    ridge(ground, bank, "#55a043", "#b8a06b", 2)
    bands(ground, 0, 7, "#35803a", "#479440")
    canvas.scatter(ground, plants.LILIES, 16, 14, 20)
    for x in (-84, -52, -45, -36, 84, 93, 150, -130, -138):
        wrap(ground, plants.REEDS, MID + x, canvas.dice.between(8, 11), x % 2 == 0)
    wrap(ground, tree(foliage[0], 52, 16), MID - 72, 8)
    wrap(ground, pine(NEEDLES, 50), MID + 118, 8)
    canvas.scatter(ground, (*tufts("#8fd45a", "#35803a"), props.ROCKS[1]), 44, 3, 8)
    canvas.scatter(canvas.front, (*tufts("#6fbf55", "#235c38") * 2, plants.REEDS), 30, -3, 0)


def beach(canvas: Canvas) -> Iterator[None]:
    far, ground = canvas.far, canvas.ground
    for x, size in ((-28, 6), (-14, 4), (150, 5)):
        wrap(far, plants.bush(("#86bfb0", "#6aa8a8", "#6aa8a8"), size), MID + x, 31)
    bands(far, 8, 34, "#6fe0d0", "#3cc8cf", "#26a8cc", "#1f88c0", "#1f6cb0")
    wrap(far, props.SAILBOAT, MID + 58, 32)
    yield
    ridge(ground, rolling(canvas.dice, TILE, WATERLINE, (4, 1), (9, 0.6)), "#f5dfa3", "#d4b880", 2)
    bands(ground, 0, 7, "#e6c888", "#eed496")
    canvas.flecks(ground, ("#d4b273", "#fff3cf"), 130, 0, 9, 1)
    for x, flip in ((-78, False), (112, True), (-150, True)):
        wrap(ground, plants.PALM, MID + x, 8, flip)
    wrap(ground, props.PARASOL, MID - 46, 7)
    wrap(ground, props.SANDCASTLE, MID + 76, 6)
    canvas.scatter(canvas.front, (*props.SHELLS, tufts("#c4cf7a", "#7d944a")[1]), 16, 0, 2)


@cache
def _glints(colour: str, width: int, height: int, crested: bool) -> Collage:
    tile, layout = Collage(width, height), dice(colour, f"glints {width}")
    for x in range(0, width - 12, 11):
        y, length = layout.below(height - 1), layout.between(3, 8)
        tile.box(colour, x, y, length)
        if crested:
            tile.box(colour, x + length - 3, y + 1, 4)
    return tile


@cache
def _foam() -> Collage:
    tile = Collage(120, 7)
    ridge(tile, rolling(dice("", "foam"), 120, 4, (3, 1), (8, 0.8)), "#d9fbf5a0", "#ffffff")
    return tile


def ripples(world: World) -> Frames:
    while True:
        glints = tinted(_glints("#d6f0ff90", 130, 14, False), shade_in(world))
        yield (Stamp(Z.FAR + 3, glints, 0, WATERLINE + 1 - FLOOR, tiled=True, drift=world.wind),)


def waves(world: World) -> Frames:
    while True:
        shade, swell = shade_in(world), sin(world.time * 0.9)
        distant = tinted(_glints("#bfe9ff", 110, 8, False), shade)
        crests = tinted(_glints("#ffffff", 150, 8, True), shade)
        foam = tinted(_foam(), shade)
        yield (
            Stamp(Z.FAR + 3, distant, 0, 19, tiled=True, drift=1.5 * world.wind),
            Stamp(Z.FAR + 3, crests, 0, 11 - swell, tiled=True, drift=4 * world.wind),
            Stamp(Z.FAR + 3, foam, 0, 3.5 + 1.5 * swell, tiled=True, drift=2 * world.wind),
        )
