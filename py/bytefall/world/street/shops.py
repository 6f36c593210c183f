"""The lots that are open for business."""

from typing import Final

from bytefall.world.art import Collage, Sprite, mixed
from bytefall.world.brush import blob
from bytefall.world.street import fixtures, neon
from bytefall.world.street.lot import INK, STEEL, WARM, Lot, Moving, Sight, cycle
from bytefall.world.street.neon import AMBER, CYAN, GLYPHS, GREEN, ICE, NEONS, PINK, RED, VIOLET

_SHOP_NAMES: Final = ("RAMEN", "SOBA", "DECRYPT", "CHIPS", "MODS", "DATA", "SUSHI", "PARTS")
_CROSS: Final = "..###.. ..#.#.. ###.### #.....# ###.### ..#.#.. ..###.."
# The light in a stall, and the colour of what hangs in it.
_STALLS: Final = (
    ("#e08f4a", "#8f3524"), ("#4ab8c4", "#d9e6f0"), ("#d9506b", "#ffc060"), ("#9cc45c", "#2f6b35"),
)  # fmt: skip
_WOOD: Final = "#5c3a2c"


def _goods(lot: Lot, left: float, y: float, width: float) -> None:
    lot.box(INK, left, y - 0.6, width, 0.6)
    for slot in range(int(width / 2.5)):
        colour = mixed(lot.dice.choice(NEONS), lot.dice.choice((INK, "#ffffff")), 0.35)
        lot.box(colour, left + 0.5 + slot * 2.5, y, 1.6, lot.dice.between(3, 6) / 2)


def shop(lot: Lot) -> None:
    lot.wall()
    inside = lot.dice.choice((WARM, ICE, "#ffb0d4", "#b0ffd9"))
    lot.pane(4, 6, 31, 18, inside)
    for y in (7, 11.5, 16):
        _goods(lot, 4, y, 31 if y < 16 else 15)
    for x in (11, 27):
        lot.box(INK, x, 22, lot.hair, 2)
        lot.box("#ffffff", x - 1, 21.4, 2.4, 0.7)
    lot.box(INK, 19, 6, 0.8, 18)
    lot.box(INK, 22, 15.5, 11, 4.5)
    lot.label("OPEN", 27.5, 16.5, "#ff7a8a")
    lot.glint(6, 18)
    lot.door(39, inside)
    lot.poster(51.5, 11)
    lot.glow(19, 14, inside, 26)
    lot.name(lot.dice.choice(_SHOP_NAMES))
    lot.sights.append(Sight(19, "window"))


def food_stall(lot: Lot) -> None:
    lot.height = 33
    lamplight, wares = lot.dice.choice(_STALLS)
    lot.pane(4, 10, lot.width - 8, 17, lamplight)
    for x in range(19, 41, 4):
        lot.box(INK, x + 0.6, 22, lot.hair, 4)
        lot.stand(blob(wares, 1, 2, lot.res), x + 0.7, 20)
    cook = fixtures.COOK[0].recoloured({"w": mixed(lot.dice.choice(NEONS), "#ffffff", 0.6)})
    lot.stand(cook, lot.dice.between(24, 27), 10, flip=True)
    lot.box("#fff0c9", 5, 14, 11, 10)
    lot.label("MENU", 10.5, 20.7, "#b8242f")
    lot.fill("#####.###..## ............. .............", "#5c3a2c", 6, 15, 9, 5)
    lot.box(_WOOD, 2, 0, lot.width - 4, 10)
    lot.fill("#.......", "#00000060", 2, 0, lot.width - 4, 10)
    lot.box("#b8875c", 1, 9.5, lot.width - 2, 1.2)
    lot.stand(fixtures.POT, 36, 10.5)
    lot.stand(fixtures.BOWL, 19, 10.7)
    lot.steaming(36, 15)
    lot.awning(28, mixed(lot.colour, INK, 0.3), "#c9c0cf")
    lot.bulbs(25)
    lot.glyph_row(lot.middle, 1.5, 3, lot.colour)
    lot.glow(lot.middle, 22, lamplight, 26)
    lot.sights.append(Sight(lot.middle, "window"))


def noodle_bar(lot: Lot) -> None:
    lot.wall()
    lot.pane(8, 9, 40, 18, "#ffab5c")
    _goods(lot, 9, 15, 12)
    lot.moving.append(Moving(30, 10, cycle(fixtures.COOK, 2)))
    lot.box("#35201c", 6, 0, 44, 9)
    lot.box("#c4905c", 5, 9, 46, 1.2)
    for flap, glyph in enumerate(lot.dice.shuffled(GLYPHS)[:5]):
        lot.box("#1f2f6b", 8 + flap * 8, 21, 7.5, 6)
        lot.stand(Sprite(glyph, {"#": "#f0e9e0"}, 2), 11.8 + flap * 8, 22.5)
    for x in (14, 24, 42):
        lot.stand(fixtures.STOOL, x, 0)
        lot.stand(fixtures.BOWL, x, 10.2)
    lot.steaming(42, 12)
    lot.hang_lantern(3.5, 18)
    lot.hang_lantern(52.5, 18)
    lot.glow(28, 14, WARM, 26)
    lot.name("NOODLE", colour=lot.dice.choice((RED, AMBER)))
    lot.sights.append(Sight(28, "window"))


def arcade(lot: Lot) -> None:
    lot.wall()
    lot.pane(3, 0, lot.width - 6, 24, "#2a1650")
    screens = [Collage(40, 5, lot.res) for _ in range(4)]
    for number, colour in enumerate((CYAN, PINK, GREEN, AMBER)):
        x = 5 + number * 10
        lot.box(mixed(colour, INK, 0.78), x, 0, 8, 20)
        lot.box(colour, x, 17.5, 8, 2.5)
        lot.fill("##.#.###.", INK, x + 1, 18.4, 6, 0.7)
        lot.box(mixed(colour, INK, 0.5), x - 0.5, 8, 9, 1.5)
        lot.box(RED, x + 2, 9.5, 1, 1.2)
        lot.box(AMBER, x + 3.5, 3.5, 1, 1.5)
        for frame, art in enumerate(screens):
            left = number * 10 + 1
            art.box("#060818", left, 0, 6, 5)
            art.box("#ffffff", left + (frame + number) % 4 + 0.5, 0.5, 1.5, 0.6)
            art.box("#ffffff", left + 3, 1 + frame * 0.6, 0.5, 0.5)
            for invader in range(3):
                art.box(colour, left + 0.5 + invader * 1.6 + frame % 2 * 0.7, 3.5)
    lot.moving.append(Moving(25, 11, cycle(screens, 4)))
    lot.box("#b82f7a", 46, 0, 12, 22)
    lot.pane(47.5, 9, 9, 10, ICE)
    _goods(lot, 47.5, 9, 9)
    lot.stand(Sprite("..#.. ..#.. ..#.. .###. #...# #...# .#.#.", {"#": INK}, 2), 52, 15.5)
    lot.bulbs(25.7)
    lot.glow(25, 12, VIOLET, 26)
    lot.name("ARCADE", colour=PINK)
    lot.sights.append(Sight(25, "window"))


def clinic(lot: Lot) -> None:
    lot.plaster = "#22303f"
    lot.wall()
    lot.pane(4, 6, 31, 18, "#c4fff0")
    lot.box("#123552", 6, 13, 8.5, 9)
    lot.stand(fixtures.X_RAY, 10.3, 14)
    lot.stand(fixtures.CHAIR, 25, 6)
    lot.glint(29, 18)
    lot.door(40, ICE)
    lot.glow(19, 14, ICE, 26)
    lot.sign(neon.tube(_CROSS, GREEN, lot.res), 8, 28, GREEN)
    lot.sign(neon.word("CLINIC", ICE, lot.res), 33, 28, CYAN)
    lot.sights.append(Sight(19, "window"))


def vending_row(lot: Lot) -> None:
    lot.wall()
    for number, colour in enumerate(lot.dice.shuffled(NEONS)[:3]):
        x = 3 + number * 14
        lot.box(mixed(colour, INK, 0.45), x, 0, 13, 25)
        lot.pane(x + 1.5, 9, 7.5, 11, "#ffffff")
        for y in (9.6, 13.2, 16.8):
            _goods(lot, x + 1.5, y, 7.6)
        lot.label(("COLA", "VOLT", "SOUP")[number], x + 6.5, 21.7, "#ffffff")
        lot.fill("## ## .. ..", "#fff2c4", x + 11, 12, 1, 6)
        lot.box(INK, x + 2, 2.5, 8, 3)
        lot.glow(x + 6, 14, colour)
    lot.box("#b8303f", 46, 0, 7, 7)
    lot.stand(blob("#a8c4dc", 3.5, 3.5, lot.res), 49.5, 7)
    for number, colour in enumerate(NEONS):
        lot.box(colour, 47.3 + number % 3 * 1.5, 8.3 + number // 3 * 1.5, 1.2, 1.2)
    lot.stand(blob("#d0d4e6", 1, 1, lot.res), 49.5, 3.5)
    lot.poster(46.5, 18)
    lot.glyph_row(24, 29, 4, lot.colour)
    lot.sights.append(Sight(24, "window"))


def kiosk(lot: Lot) -> None:
    lot.wall()
    lot.box(STEEL, 3, 7, 14, 17)
    lot.fill("##. ##. ...", "#98a2c0", 5, 8, 10, 2.5)
    sweeps = []
    for across, up in (
        (0, 1),
        (0.7, 0.7),
        (1, 0),
        (0.7, -0.7),
        (0, -1),
        (-0.7, -0.7),
        (-1, 0),
        (-0.7, 0.7),
    ):
        art = Collage(12, 11, lot.res)
        art.box("#04140e", 0, 0, 12, 11)
        for colour, radius in (("#1f9c5c", 5), ("#08301f", 4.5), ("#146b40", 2.5), ("#08301f", 2)):
            art.put(blob(colour, radius, radius, lot.res), 6 - radius, 5.5 - radius)
        for step in range(9):
            art.box(GREEN, 5.8 + across * step / 2, 5.3 + up * step / 2, 0.5, 0.5)
        art.box("#e6fff0", 8, 7, 0.7, 0.7)
        sweeps.append(art)
    lot.moving.append(Moving(10, 12, cycle(sweeps, 4)))
    lot.glow(10, 17, GREEN)
    lot.pane(22, 10, 17, 13, WARM)
    lot.stand(fixtures.NEIGHBOUR, 26, 10)
    lot.box(INK, 30.5, 13, 7.5, 9)
    lot.fill("####..# ....... .......", AMBER, 31.5, 14, 5.5, 7)
    lot.box(INK, 22, 25, 17, 4.5)
    lot.label("TICKETS", 30.5, 26, "#fff2c4")
    lot.glow(30, 16, WARM)
    lot.sign(neon.tube("# " * 28, lot.colour, lot.res), 44, 4, lot.colour)
    for y in (32, 34.5):
        lot.box(STEEL, 0, y, 41, 1.2)
    lot.box("#59607f", 6, 29, 7, 8)
    lot.stand(fixtures.HAZARD, 9.5, 31)
    lot.sights.append(Sight(30, "window"))
