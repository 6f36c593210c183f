"""The city: a skyline, a row of houses and a sidewalk."""

from collections.abc import Iterator
from typing import Final

from bytefall.world.art import Collage, mixed
from bytefall.world.brush import halo, pattern, wrap
from bytefall.world.scenes import props
from bytefall.world.scenes.canvas import MID, TILE, Canvas
from bytefall.world.scenes.plants import FOLIAGE, tree

_TOWERS: Final = ("#7d94b8", "#6b84a8", "#8f9cb8", "#6f8fa8")
_BRICKS: Final = ("#a85545", "#c4946b", "#7d6b78", "#b8704a", "#5f7d80")
_AWNINGS: Final = ("#d9453a", "#2f8f6b", "#e0a030", "#3a6fb8")
_LIT_ROWS: Final = ("#...#.#.....#.", "..#.....#.#.#...#.", "#.#.......#.....")
_LAMPLIGHT: Final = "#ffd97a"
_PAVEMENT: Final = 14


def _tower(canvas: Canvas, left: int, width: int) -> None:
    far, dice = canvas.far, canvas.dice
    height, wall = dice.between(38, 62), dice.choice(_TOWERS)
    far.box(wall, left, 0, width, height)
    far.box(mixed(wall, "#27305a", 0.25), left + width - 3, 0, 3, height)
    far.box(wall, left + 3, height, width - 7, 3)
    if dice.percent(45):
        far.box(wall, left + width // 2 - 1, height + 3, 1, 7)
        canvas.far_lamps.box("#ff4d5e", left + width // 2 - 1, height + 10)
    far.put(pattern("#. #. ..", "#c4dcf0", width - 6, 30), left + 2, height - 32)
    for floor in range(10):
        lit = pattern(dice.choice(_LIT_ROWS), _LAMPLIGHT, width - 6, 2)
        canvas.far_lamps.put(lit, left + 2, height - 4 - floor * 3, alpha=dice.uniform(0.3, 1))


def _house(canvas: Canvas, left: int, bays: int) -> None:
    ground, dice = canvas.ground, canvas.dice
    width, floors, wall = bays * 7 + 3, dice.between(1, 2), dice.choice(_BRICKS)
    top, trim = _PAVEMENT + 15 + floors * 8, mixed(wall, "#fff4e0", 0.55)
    ground.box(wall, left, 0, width, top)
    mortar = pattern("##.... ...... ...##. ......", mixed(wall, "#27203a", 0.16), width, top)
    ground.put(mortar, left, 0)
    ground.box(mixed(wall, "#27203a", 0.35), left, top - 2, width, 1)
    ground.box(trim, left - 1, top - 1, width + 2, 2)
    if dice.percent(40):
        ground.put(props.WATER_TANK, left + 4, top + 1)
    for x in range(left + 3, left + width - 3, 7):
        for y in range(_PAVEMENT + 14, top - 6, 8):
            ground.box(trim, x - 1, y - 1, 6, 1)
            _pane(canvas, x, y, 4, 5, 55)
    _pane(canvas, left + 3, _PAVEMENT + 2, width - 13, 6, 85)
    ground.box("#3f2f35", left + width - 8, _PAVEMENT, 5, 8)
    ground.box("#e0c070", left + width - 5, _PAVEMENT + 3)
    ground.box("#f5ecdc", left + 1, _PAVEMENT + 9, width - 2, 3)
    ground.put(pattern("##..", dice.choice(_AWNINGS), width - 2, 4), left + 1, _PAVEMENT + 8)


def _pane(canvas: Canvas, x: int, y: int, width: int, height: int, lit_percent: int) -> None:
    by_day = canvas.dice.percent(12)
    canvas.ground.box(_LAMPLIGHT if by_day else "#35486b", x, y, width, height)
    canvas.ground.box("#9cc4e680", x, y + height - 2, 2, 2)
    if by_day or canvas.dice.percent(lit_percent):
        canvas.lamps.put(pattern("######.", _LAMPLIGHT, width, height), x, y)
        canvas.lamps.box("#e0944a", x, y + height - 2, width, 1, "atop")


def _stand(canvas: Canvas, art: Collage, x: int) -> None:
    wrap(canvas.ground, art, x, _PAVEMENT - 3)
    canvas.lamps.put(art, round(x - art.width / 2), _PAVEMENT - 3, blend="erase")


def city(canvas: Canvas) -> Iterator[None]:
    ground, dice = canvas.ground, canvas.dice
    for x in canvas.spots(26):
        canvas.far.box("#a9bdd9", x, 0, dice.between(12, 20), dice.between(34, 56))
    for left in range(0, TILE, 25):
        _tower(canvas, left + dice.below(4), dice.choice((15, 17, 21)))
    yield
    for left in range(4, TILE - 60, 80):
        _house(canvas, left, 4)
        _house(canvas, left + 32, 3)
        _stand(canvas, tree(FOLIAGE[canvas.quarter][0], 25, 8), left + 68)
    yield
    ground.box("#a3a6ad", 0, 0, TILE, _PAVEMENT)
    ground.box("#7d808c", 0, _PAVEMENT - 1, TILE, 1)
    slabs = " ".join(("." * (15 - row // 2) + "#").ljust(16, ".") for row in range(9))
    ground.put(pattern(slabs, "#858994", TILE, 9), 0, 4)
    ground.box("#cfd1d4", 0, 3, TILE, 1)
    ground.box("#6b6e7a", 0, 2, TILE, 1)
    ground.box("#353844", 0, 0, TILE, 2)
    for x in range(MID - 165, TILE, 100):
        wrap(ground, props.STREET_LAMP, x, 10)
        wrap(canvas.lamps, halo("#ffe9a0", 12, 12), x, 24)
        wrap(canvas.lamps, halo("#ffe9a0", 20, 4), x, 5)
        wrap(canvas.lamps, props.LAMP_LIGHT, x, 10)
    wrap(ground, props.BENCH, MID + 30, 10)
    wrap(canvas.front, props.HYDRANT, MID - 40, 3)
