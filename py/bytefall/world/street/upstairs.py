"""What stands above the shops: a floor or two in one style, a roof, or the viaduct."""

from typing import Final

from bytefall.world.art import Collage, mixed
from bytefall.world.brush import blob
from bytefall.world.street import fixtures
from bytefall.world.street.lot import INK, SHOP_HEIGHT, STEEL, WARM, Lot, Moving, cable
from bytefall.world.street.neon import AMBER, ICE, NEONS, PINK, RED
from bytefall.world.street.premises import graffiti

DECK_TOP: Final = 56
_STOREY: Final = 15
_ROOMS: Final = (WARM, WARM, ICE, PINK, "#1f2447", "#1f2447")
_CONCRETE: Final = "#35344a"


def _window(lot: Lot, x: int, y: int) -> None:
    room = lot.dice.choice(_ROOMS)
    lot.pane(x, y + 3, 8, 8, room)
    lot.box(INK, x + 3.7, y + 3, 0.6, 8)
    lot.glow(x + 4, y + 7, room, 8)
    if lot.dice.percent(25):
        period = lot.dice.between(20, 50)
        someone = fixtures.NEIGHBOUR
        lot.moving.append(
            Moving(x + 2, y + 3, lambda world: someone if world.time % period < 9 else None)
        )


def _blinds(lot: Lot, x: int, y: int) -> None:
    lot.pane(x, y + 3, 10, 8, lot.dice.choice(_ROOMS))
    lot.fill("# . .", INK + "c0", x, y + 3, 10, 8)


def _balcony(lot: Lot, x: int, y: int) -> None:
    lot.pane(x + 1, y + 1, 7, 10, lot.dice.choice(_ROOMS))
    if lot.dice.percent(50):
        lot.stand(fixtures.POT_PLANT, x + 8, y + 2)
    else:
        lot.box("#98a2c0", x - 1, y + 10, 12, lot.hair)
        for peg in range(3):
            lot.box(mixed(lot.dice.choice(NEONS), "#8f88a8", 0.6), x + peg * 3.5, y + 7, 2.5, 3)
    lot.fill("#...", STEEL, x - 1, y + 1, 12, 4)
    lot.box("#59607f", x - 1, y + 5, 12, 0.6)
    lot.box(STEEL, x - 1, y, 12, 1)


def _vent(lot: Lot, x: int, y: int) -> None:
    lot.box(STEEL, x, y + 3, 10, 8)
    lot.fill("# # .", INK, x + 1, y + 4, 8, 6)
    lot.box("#2c3048", x + 10, y + 6, 3, 2)


def _fire_escape(lot: Lot, y: int) -> None:
    lot.box(INK, 2, y, 20, 0.8)
    lot.box(INK, 2, y + 4, 20, 0.5)
    lot.fill("#....", INK, 2, y, 20, 4)
    for step in range(12):
        lot.box(INK, 5 + step, y + 1 + step, 2.2, 0.6)


def storeys(lot: Lot, count: int) -> None:
    style = lot.dice.choice((_window, _window, _blinds, _balcony, _vent))
    escape = lot.dice.percent(35)
    for storey in range(count):
        y = SHOP_HEIGHT + storey * _STOREY
        lot.wall(y + _STOREY)
        for x in range(4, lot.width - 21, 13):
            style(lot, x, y)
        lot.stand(fixtures.AIR_CONDITIONER, lot.width - 16, y + 1)
        if escape:
            _fire_escape(lot, y)
    lot.box(STEEL, 0.5, 0, 1, lot.height)
    if count:
        lot.banner(lot.width - 6.5, SHOP_HEIGHT + 1, count + 1)
    for x in (9, lot.width - 22):
        lot.stand(lot.dice.choice(fixtures.ROOF_CLUTTER), x + lot.dice.below(6), lot.height)


def town(lot: Lot) -> None:
    if lot.height == SHOP_HEIGHT:
        storeys(lot, lot.dice.choice((0, 1, 1, 1, 2)))


def market(lot: Lot) -> None:
    """Lower roofs, under strings of lanterns and cloth banners."""
    if lot.height == SHOP_HEIGHT:
        storeys(lot, 0)
    lot.box("#2c2238", 0, 0, 1, 58)
    for y, sag in ((57, 5), (48, 4)):
        for number, (x, drop) in enumerate(cable(lot.art, 0, lot.width, y, sag)[2:-1:5]):
            if number % 3 == 1 and y < 50:
                lot.box(mixed(lot.dice.choice(NEONS), INK, 0.4), x - 1, drop - 7, 4, 7)
                lot.fill("###. .#.. ###. .... ....", "#f0e9e0", x + 0.3, drop - 6, 1.4, 5)
            else:
                lot.hang_lantern(x + 1, drop - 6, lot.dice.choice((RED, RED, AMBER, PINK)))


def viaduct(lot: Lot) -> None:
    """One arch of it, with half a pillar on each side and a sodium lamp."""
    width, arch = lot.width, Collage(lot.width, DECK_TOP, lot.res)
    arch.box(_CONCRETE, 0, 37, width, DECK_TOP - 37)
    arch.put(blob("#000000", lot.middle - 2, 10, lot.res), 2, 27, blend="erase")
    lot.masonry.put(arch, 0, 0)
    for x in (0, width - 2.5):
        lot.box(_CONCRETE if x else "#29283c", x, 0, 2.5, 38)
    lot.box("#4a4963", 0, DECK_TOP - 1.5, width, 1.5)
    lot.box("#1f1e30", 0, 48, width, 1)
    lot.fill("#..........#....#.......", "#00000040", 0, 49, width, 5)
    if lot.dice.percent(60):
        graffiti(lot, lot.dice.between(12, width - 12), 49.5)
    lot.poster(0, 39)
    for drop in range(45):
        half = 2 + drop * 0.4
        lot.signs.box(f"#ffa038{44 - drop // 9 * 8:02x}", lot.middle - half, 44 - drop, 2 * half, 1)
    lot.signs.box("#ffd98a", lot.middle - 2, 45, 4, 1.2)
    lot.glow(lot.middle, 45, AMBER)


def plaza(lot: Lot) -> None:
    if lot.height > SHOP_HEIGHT:
        lot.stand(fixtures.ROOF_CLUTTER[2], 8, min(lot.height, 74))
    elif lot.height:
        lot.signs.box(ICE, 0, lot.height - 0.5, lot.width, 0.5)
