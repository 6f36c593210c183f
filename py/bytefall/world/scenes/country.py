"""The meadow, the woodland, the farm, the snowfield and the desert."""

from collections.abc import Iterator

from bytefall.world.art import Collage, mixed
from bytefall.world.brush import blob, halo, pattern, ridge, rolling, tinted, wrap
from bytefall.world.dice import Dice
from bytefall.world.scenes import plants, props
from bytefall.world.scenes.canvas import MID, TILE, Canvas, bands
from bytefall.world.scenes.plants import FOLIAGE, GREEN, NEEDLES, bush, hazed, pine, tree, tufts


def meadow(canvas: Canvas) -> Iterator[None]:
    far, ground = canvas.far, canvas.ground
    canvas.mountains(24, 38, "#a3bde0", "#86a2cf", "#f4f8ff")
    yield
    distant = hazed(plants.DEEP_GREEN, "#9cc9c0", 0.45)
    canvas.along(
        canvas.hills(29, 4, "#86c08a", "#a3d49a"), (pine(distant, 9), bush(distant, 3)), 26
    )
    yield
    canvas.along(canvas.hills(22, 3, "#74bd5c", "#9bd66e"), (tree(plants.DEEP_GREEN, 12, 5),), 7)
    canvas.flecks(far, ("#fff6c8", "#ffd84a", "#f7a8c8"), 90, 14, 19, 1)
    yield
    bands(ground, 0, 15, "#3f8f3f", "#4fa346", "#62b54e")
    for x, tones in ((MID - 58, GREEN), (MID + 135, FOLIAGE[canvas.quarter][-1])):
        wrap(ground, blob("#3f8f3f", 16, 2), x + 2, 11)
        wrap(ground, tree(tones, 46, 16), x, 13)
    for post in range(4):
        wrap(ground, props.FENCE, MID + 42 + post * 10, 14)
    canvas.scatter(ground, tufts("#9bd66e", "#3f8f3f"), 70, 5, 14)
    canvas.scatter(ground, plants.FLOWERS, 46, 6, 12)
    canvas.scatter(canvas.front, (*tufts("#7cc75a", "#2c7035"), *plants.FLOWERS), 56, -1, 1)


def woodland(canvas: Canvas) -> Iterator[None]:
    far, ground, foliage = canvas.far, canvas.ground, FOLIAGE[canvas.quarter]
    for haze, share, height, count in (("#a9cfc4", 0.68, 44, 30), ("#5f9484", 0.42, 36, 22)):
        bark = hazed(("#63432b",) * 3, haze, share + 0.1)
        trees = [tree(hazed(tones, haze, share), height, 11, bark) for tones in foliage]
        undergrowth = hazed(foliage[-1], haze, share + 0.1)
        far.box(undergrowth[2], 0, 0, TILE, height - 19)
        looks = (*trees, pine(hazed(NEEDLES, haze, share), height + 6))
        canvas.scatter(far, looks, count, 12, 20)
        canvas.scatter(far, (bush(undergrowth, 5),), 22, 13, 16)
        yield
    bands(ground, 0, 16, "#35602f", "#47793a", "#3d6b38")
    path = Collage(TILE, 10)
    ridge(path, rolling(canvas.dice, TILE, 8, (5, 1), (13, 0.6)), "#9a7448", "#7a5a38")
    ground.put(path, 0, 3)
    ground.put(pattern("#.", "#35602f", TILE, 1), 0, 3)
    yield
    for number, x in enumerate(range(MID - 190, MID + 200, 58)):
        grown = tree(foliage[number % len(foliage)], 54 + number % 3 * 6, 17)
        wrap(ground, grown, x + canvas.dice.between(-8, 8), 12 + number % 2 * 2)
    canvas.scatter(ground, (bush(plants.DEEP_GREEN, 4), plants.FERN, plants.TOADSTOOL), 20, 11, 13)
    wrap(ground, props.LOG, MID + 14, 11)
    canvas.flecks(ground, [tones[1] for tones in foliage], 150, 2, 12)
    near = (plants.FERN, plants.TOADSTOOL, props.ROCKS[1], *tufts("#5fae55", "#235c38"))
    canvas.scatter(canvas.front, near, 30, -1, 1)


def farm(canvas: Canvas) -> Iterator[None]:
    far, ground, foliage = canvas.far, canvas.ground, FOLIAGE[canvas.quarter]
    canvas.hills(36, 4, "#a9b8b0", "#c0cbb8")
    copses = [tree(hazed(tones, "#c9c49a", 0.35), 11, 5) for tones in foliage]
    canvas.along(canvas.hills(30, 3, "#a3ad62", "#c0c474"), copses, 22)
    yield
    canvas.hills(24, 2, "#dcb450", "#f2d878")
    for furrow in (16, 19):
        far.put(pattern("#####.###.", "#bf9440", TILE, 1), 0, furrow)
    yield
    bands(ground, 0, 16, "#6b4a2f", "#85603a", "#8f8f42")
    wrap(ground, props.SILO, MID - 25, 16)
    wrap(ground, props.BARN, MID - 44, 15)
    wrap(canvas.lamps, halo("#ffc95c", 20, 12), MID - 44, 9)
    wrap(canvas.lamps, props.BARN_LIGHTS, MID - 44, 15)
    for x in (MID - 88, MID + 140):
        wrap(ground, tree(foliage[len(foliage) // 2], 38, 13), x, 14)
    for stalk in range(16):
        wrap(ground, plants.CORN, MID + 46 + stalk * 4, 15 + stalk % 2 * 2, stalk % 3 == 0)
    wrap(ground, props.SCARECROW, MID + 30, 16)
    for x in range(MID - 10, MID + 320, 10):
        wrap(ground, props.FENCE, x, 13)
    for x in (MID - 68, MID - 17, MID + 170):
        wrap(ground, props.HAY, x, 12)
    canvas.flecks(ground, ("#5a3d28", "#a37c4a", "#dcb450"), 130, 1, 10, 3)
    canvas.scatter(ground, plants.PUMPKINS, 20, 7, 10)
    canvas.scatter(canvas.front, (plants.PUMPKINS[0], *tufts("#cdb355", "#7d7a35")), 26, -1, 0)


def snowfield(canvas: Canvas) -> Iterator[None]:
    ground = canvas.ground
    canvas.mountains(32, 50, "#a9bbdc", "#7d90bd", "#ffffff")
    yield
    distant = hazed(NEEDLES, "#a9bbdc", 0.5)
    firs = pine(distant, 10), pine(distant, 14, "#e9f1fc")
    canvas.along(canvas.hills(27, 3, "#c9d9f0", "#eef4fd"), firs, 44)
    canvas.hills(20, 2, "#dfe9f8", "#ffffff")
    yield
    ridge(ground, rolling(canvas.dice, TILE, 15, (6, 1)), "#eef4fd", "#ffffff")
    bands(ground, 0, 8, "#c9d9f0", "#dfe9f8")
    for x, height in ((-72, 42), (-56, 28), (74, 34), (128, 44), (146, 30), (-150, 38)):
        wrap(ground, blob("#bfd2ec", height // 3, 2), MID + x + 3, 10)
        wrap(ground, pine(NEEDLES, height, "#ffffff"), MID + x, 12)
    wrap(ground, props.CABIN, MID + 36, 14)
    for puff in range(4):
        wrap(ground, blob("#ffffff70", puff + 1, 1 + puff // 2), MID + 43 + puff * 2, 30 + puff * 3)
    wrap(canvas.lamps, halo("#ffc95c", 16, 9), MID + 31, 8)
    wrap(canvas.lamps, props.CABIN_LIGHTS, MID + 36, 14)
    canvas.flecks(ground, ("#bfd2ec", "#ffffff"), 80, 1, 12, 5)
    stone = props.ROCKS[0].recoloured({"l": "#ffffff"})
    near = (blob("#ffffff", 12, 3), blob("#eef4fd", 8, 3), stone, tufts("#c9b48a", "#8a7550")[1])
    canvas.scatter(canvas.front, near, 18, -2, 0)


def _mesa(dice: Dice, width: int, height: int) -> Collage:
    art = Collage(width + height * 2, height)
    spread = 0
    for down in range(height):
        spread += 2 if down > height * 0.55 else down % 5 == 1
        rock = ("#d9784a", "#c9633f", "#d9784a", "#e08f58")[down // 2 % 4]
        y, shaded = height - 1 - down, width // 4 + spread + dice.below(2)
        art.box(rock if down else "#f2b070", height - spread, y, width + 2 * spread)
        art.box(mixed(rock, "#5f2f4a", 0.42), height + width + spread - shaded, y, shaded)
    for crack in range(2, width - width // 4, 5):
        art.box(
            "#a84c38", height + crack, height // 2 + dice.below(3), 1, dice.between(2, height // 3)
        )
    return art


def desert(canvas: Canvas) -> Iterator[None]:
    far, ground = canvas.far, canvas.ground
    for x in canvas.spots(6):
        wrap(far, tinted(_mesa(canvas.dice, canvas.dice.between(12, 40), 16), "#d9b8c0a8"), x, 21)
    yield
    for x, width, height in ((-38, 34, 30), (-6, 5, 25), (66, 12, 27), (160, 46, 24)):
        wrap(far, _mesa(canvas.dice, width, height), MID + x, 18)
    yield
    canvas.hills(22, 2, "#e0aa62", "#f5cf8a")
    canvas.hills(17, 2, "#d49a55", "#f0c47c")
    bands(ground, 0, 14, "#d49a55", "#e3b068", "#eec27c")
    canvas.flecks(ground, ("#c4894a", "#f8dc9f"), 110, 1, 12, 6)
    for x in (-68, 36, 120, -140):
        wrap(ground, plants.SAGUARO, MID + x, canvas.dice.between(10, 12))
    rocks = [
        rock.recoloured({"l": "#e08f58", "s": "#b8603f", "d": "#7d4040"}) for rock in props.ROCKS
    ]
    scrub = (*rocks, plants.PRICKLY_PEAR, *tufts("#c9bf70", "#8a8445"))
    canvas.scatter(ground, scrub, 18, 8, 12)
    canvas.scatter(canvas.front, scrub, 14, -1, 1)
    wrap(canvas.front, props.SKULL, MID + 62, 1)
