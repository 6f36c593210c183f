"""The lots that sell nothing, or are shut."""

from functools import lru_cache
from typing import Final

from bytefall.world.art import Art, Collage, Sprite, mixed
from bytefall.world.brush import blob, pattern
from bytefall.world.letters import lettering
from bytefall.world.street import fixtures, neon
from bytefall.world.street.figures import FIGURES
from bytefall.world.street.lot import (
    INK,
    SHOP_HEIGHT,
    STEEL,
    WARM,
    Lot,
    Moving,
    Sight,
    cable,
    cycle,
    vapour,
)
from bytefall.world.street.neon import AMBER, CYAN, GLYPHS, GREEN, ICE, PINK, RED, VIOLET
from bytefall.world.street.skyline import holo
from bytefall.world.street.smoothing import smoothed
from bytefall.world.world import World

_MESH: Final = "#..... .#...# ..#.#. ...#.. ..#.#. .#...#"
_COMPANIES: Final = ("OMNIBIT", "HEXCORP", "KERNEL", "SYNTAX", "CIPHER")
_MARKS: Final = (
    "...#... ..#.#.. .#...#. #..#..# .#...#. ..#.#.. ...#...",
    ".#####. #.....# #.###.# #.#...# #.##### #...... .#####.",
)
_ROOF_WORDS: Final = ("HOTEL", "BAR", "LOANS", "KARAOKE", "SLEEP")
_TAGS: Final = ("NULL", "0XFF", "RUN", "404")


def graffiti(lot: Lot, x: float, y: float) -> None:
    words, paint = lot.dice.choice(_TAGS), lot.dice.choice((PINK, GREEN, CYAN))
    lot.stand(smoothed(lettering(words, INK), lot.res), x + 0.6, y - 0.6)
    lot.stand(smoothed(lettering(words, mixed(paint, INK, 0.35)), lot.res), x, y)


def shuttered_shop(lot: Lot) -> None:
    lot.wall()
    lot.box(INK, 3, 0, 38, 26)
    lot.box("#3d3f58", 4, 0, 36, 25)
    lot.fill("# . . . .", "#16162a", 4, 0, 36, 25)
    lot.box("#98a2c0", 20, 1.5, 4, 0.7)
    graffiti(lot, 19, 6)
    lot.awning(25, "#5c1f35", "#451a2c")
    for x in (8, 22, 36):
        lot.hang_lantern(x, 16.5, lot.dice.choice((RED, AMBER)))
    lot.glyph_row(22, 30.5, 4, lot.colour)
    rung = lot.dice.choice((CYAN, VIOLET))
    lot.sign(neon.tube("#### .... .... " * 10, rung, lot.res), 46, 3, rung)


@lru_cache(maxsize=2)
def _clock_face(minutes: int) -> Sprite:
    return lettering(f"{minutes // 60:02}:{minutes % 60:02}", AMBER, 2)


def _clock(world: World) -> Art:
    return _clock_face(int(world.when.hour * 60))


def metro(lot: Lot) -> None:
    lot.plaster = "#1c2a3d"
    lot.wall()
    for x in (9, 24, 39):
        lot.pane(x, 0, 12, 20, "#8ff0ff")
        lot.fill(_MESH, "#0b2035b0", x, 0, 12, 20)
        lot.box(INK, x + 5.7, 0, 0.6, 20)
    lot.box(INK, 8, 22, 44, 5)
    lot.moving.append(Moving(30, 23.2, _clock))
    for x, words in ((15, "<<<"), (45, ">>>")):
        lot.label(words, x, 23.2, GREEN)
    for x, colour, glyph in ((4, PINK, GLYPHS[1]), (56, AMBER, GLYPHS[5])):
        lot.stand(blob(colour, 2.5, 2.5, lot.res), x, 15)
        lot.stand(Sprite(glyph, {"#": INK}, 2), x, 16.2)
    lot.glow(30, 10, CYAN, 26)
    lot.name("METRO", colour=CYAN)
    lot.sights.append(Sight(30, "window"))


def big_window(lot: Lot) -> None:
    lot.wall()
    lot.box(INK, 4, 6, 44, 29)
    for layer in (lot.masonry, lot.art):
        layer.box("#000000", 5, 7, 42, 27, "erase")
    lot.box("#5f7fc418", 5, 7, 42, 27)
    for sag in (4, 7, 11):
        cable(lot.art, 5, 47, 33, sag)
    for x in (18.5, 32.5):
        lot.box(INK, x, 7, 0.8, 27)
    lot.box(STEEL, 3, 5, 46, 1)
    lot.glint(8, 26)
    lot.glint(38, 10)
    lot.sign(
        neon.word(lot.dice.choice(("CLUB", "LIVE", "NET")), lot.colour, lot.res), 26, 12, lot.colour
    )


def low_building(lot: Lot) -> None:
    lot.wall(27)
    lot.box(INK, 4, 0, 12, 22)
    lot.box("#35384f", 5, 0, 10, 21)
    lot.box(WARM, 8, 15, 4, 2)
    lot.box("#fff2c4", 8.5, 22.5, 3, 1)
    lot.glow(10, 21, WARM)
    lot.pane(22, 11, 16, 9, lot.colour)
    lot.fill("# # . .", INK + "b0", 22, 11, 16, 9)
    lot.poster(42, 10)
    lot.box(STEEL, 0, 31, lot.width, 0.6)
    lot.fill("#........", STEEL, 0, 27, lot.width, 4)
    sign = neon.word(lot.dice.choice(_ROOF_WORDS), lot.colour, lot.res)
    lot.fill(_MESH, "#2a2c45", lot.middle - sign.width / 2, 35, sign.width, 9)
    for way in (-1, 1):
        lot.box(STEEL, lot.middle + way * sign.width / 3, 27, 0.8, 9)
    lot.sign(sign, lot.middle, 35, lot.colour)


def alley(lot: Lot) -> None:
    for step, height in enumerate((38, 31, 25)):
        wall = mixed("#14122a", "#35285c", step / 4)
        lot.box(wall, step * 3, 0, 3, height)
        lot.box(wall, lot.width - 3 - step * 3, 0, 3, height)
    lot.box("#1f1a38", 0, 0, lot.width, 5)
    lot.box("#2a2248", 9, 5, 9, 13)
    lot.pane(12, 5, 4, 8, WARM)
    lot.glow(14, 6, WARM, 8)
    lot.stand(fixtures.DUMPSTER, lot.width - 10, 0)
    lot.stand(fixtures.BOXES, 6, 0)
    for y, sag in ((37, 4), (36, 8), (30, 3)):
        cable(lot.art, 0, lot.width, y, sag)
    lot.box(STEEL, lot.width - 12, 34, 12, 0.7)
    lot.banner(lot.width - 8, 17, 2)


def gate(lot: Lot) -> None:
    lot.box("#0f0d20a0", 0, 0, lot.width, 27)
    lot.stand(smoothed(fixtures.SCOOTER, lot.res), 15, 0)
    lot.stand(fixtures.BOXES, 35, 0)
    lot.fill(_MESH, "#7d86a890", 0, 0, lot.width, 26)
    for x in (0, lot.middle - 1.2, lot.middle + 0.2, lot.width - 1):
        lot.box("#59607f", x, 0, 1, 29)
    lot.box("#59607f", 0, 25.5, lot.width, 0.8)
    lot.fill(
        "..###... .#...#.# #.....#. #..#..#. .#.#.#.. ..###...", "#98a2c0", 0, 27, lot.width, 2.5
    )
    lot.stand(Sprite(" ".join(fixtures.HAZARD.rows), fixtures.HAZARD.palette), 33, 13)
    lot.box(AMBER, lot.middle - 1, 11, 2, 2)
    lot.signs.box(RED, lot.middle - 1, 29, 2, 1.5)
    lot.glow(lot.middle, 29, RED)


def barrel_fire(lot: Lot) -> None:
    lot.wall()
    graffiti(lot, 14, 24)
    lot.poster(31, 20)
    lot.stand(smoothed(fixtures.HUDDLED_ROBOT, lot.res), 12, 0)
    lot.stand(fixtures.BARREL, 23, 0)
    lot.stand(fixtures.BOXES, 35, 0)
    flames = [smoothed(flame, lot.res) for flame in fixtures.FLAMES]
    lot.moving += Moving(23, 10, cycle(flames, 7)), Moving(23, 16, vapour(fixtures.EMBERS, 8))
    lot.glow(23, 13, "#ff7a24", 26)
    lot.glow(23, 13, AMBER)
    lot.sights.append(Sight(23, "fire"))


def _curtain_wall(lot: Lot, top: int) -> None:
    lot.height = top
    lot.masonry.box("#101c35", 0, 0, lot.width, top)
    for y in range(SHOP_HEIGHT + 1, top - 5, 7):
        for x in range(1, lot.width - 5, 6):
            lit = lot.dice.choice((0.08, 0.12, 0.16, 0.55))
            lot.box(mixed("#101c35", "#8fd0ff", lit), x + 0.5, y, 5, 6)
    lot.signs.box(CYAN + "b0", 0, SHOP_HEIGHT, lot.width, lot.hair)
    lot.box("#8fd0ff60", 0, 0, lot.hair, top)


def glass_lobby(lot: Lot) -> None:
    _curtain_wall(lot, lot.dice.choice((55, 62, 76)))
    lot.pane(3, 0, lot.width - 6, 26, ICE)
    lot.stand(neon.tube(lot.dice.choice(_MARKS), "#1f5fd0", lot.res), lot.middle, 13)
    for x in range(20, 46, 8):
        lot.box("#23304f", x, 0, 2, 8)
        lot.box("#98a2c0", x + 2, 5.5, 4, 0.6)
        lot.box(GREEN, x + 0.5, 6.7, 1, 0.7)
    lot.stand(smoothed(FIGURES["mech"].look[0], lot.res), 57, 0, flip=True)
    lot.stand(fixtures.POT_PLANT, 9, 0)
    for x in (17, 47):
        lot.box("#101c35", x, 0, 0.8, 26)
        lot.glint(x - 9, 18)
    lot.glow(lot.middle, 12, ICE, 26)
    lot.sign(neon.word(lot.dice.choice(_COMPANIES), ICE, lot.res), lot.middle, 29, CYAN)
    lot.sights.append(Sight(lot.middle, "window"))


def holo_column(lot: Lot) -> None:
    for x in (8, lot.width - 8):
        for across, up, colour in ((6, 5, "#12453f"), (4, 4, "#1f7058")):
            lot.stand(blob(colour, across, up, lot.res), x, 5)
        lot.box("#23304f", x - 7, 0, 14, 7)
        lot.signs.box(GREEN, x - 7, 6, 14, 0.6)
        lot.glow(x, 7, GREEN, 8)
    lot.box("#061428e0", lot.middle - 12, 4, 24, 46)
    lot.box("#35456b", lot.middle - 12, 50, 24, 2)
    for half in (11, 8, 5):
        for top in (14, 28, 45):
            lot.signs.box(CYAN + "0d", lot.middle - half, 5, 2 * half, top)
    lot.box("#35456b", lot.middle - 12, 0, 24, 4)
    lot.signs.box("#c4f8ff", lot.middle - 11, 4, 22, 1)
    turns = []
    for step in range(12):
        art, out = Collage(24, 18, lot.res), min(step, 11 - step)
        art.put(smoothed(fixtures.KOI[step % 3], lot.res), 1.5 + out, abs(step - 3) % 9, step > 5)
        art.put(pattern("# . .", "#00000040", 24, 18, lot.res), 0, 0, blend="erase")
        turns.append(art)
    lot.moving.append(Moving(lot.middle, 20, cycle(turns, 3)))
    lot.glow(lot.middle, 8, CYAN, 26)
    lot.sights.append(Sight(lot.middle, "window"))


def video_wall(lot: Lot) -> None:
    _curtain_wall(lot, 62)
    lot.box(INK, 3, 6, lot.width - 6, 52)
    lot.moving.append(
        Moving(lot.middle, 8, holo(lot.width - 10, 48, lot.colour, lot.dice.below(5), 3))
    )
    lot.signs.box(mixed(lot.colour, INK, 0.6), 5, 8, lot.width - 10, 48)
    lot.glow(lot.middle, 12, lot.colour, 26)
    lot.glow(lot.middle, 44, lot.colour, 26)
