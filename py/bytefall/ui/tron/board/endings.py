"""The crash and the win, as timelines over the finished game."""

from itertools import pairwise, product
from math import cos, dist, sin, tau
from typing import Final

from bytefall.games.tron.field import Cell
from bytefall.kit.rng import Rng
from bytefall.ui.shell.stage import Look, Timeline, path
from bytefall.ui.tron.board import looks
from bytefall.ui.tron.board.layout import BADGE_HEIGHT, COLUMNS, ROWS, Box, Layout
from bytefall.ui.tron.board.streak import Streak
from bytefall.ui.tron.font import (
    CHARACTERS,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    PITCH,
    SMILEY,
    outline_of,
    width_of,
)

FREEZE_MS: Final = 500
DEAD_TRAIL: Final = "dark-grey"
_SPARKS: Final = 14
_MS_PER_ROW: Final = 28

_BANNER: Final = f"{SMILEY} YOU WIN!!! {SMILEY}"
_PAPERS: Final = ("black", "blue", "green", "cyan", "red", "magenta", "brown")
_INKS: Final = ("light-blue", "light-green", "light-cyan", "light-red", "light-magenta", "yellow")
_TILE: Final = (8, 5)  # in cells
_TILE_LOOKS: Final = 7
_CYCLES: Final = 5
_CYCLE_MS: Final = 750  # slow enough not to flicker
_MS_PER_CELL: Final = 14


def crash(layout: Layout, streak: Streak, cell: Cell, calm: bool) -> Timeline:
    """All stands still for a moment. Then sparks fly, and the trail burns out from the crash."""
    show, box = Timeline(), layout.box(cell)
    if not calm:
        show.jolt(220, 3 * layout.dot)
    show.wait(FREEZE_MS)
    for row in streak.rows:
        delay = 0 if calm else abs(row - cell[1]) * _MS_PER_ROW
        if not calm:
            streak.paint(show, row, "light-red", delay)
            streak.paint(show, row, "red", delay + 90)
        streak.paint(show, row, DEAD_TRAIL, delay + 220)
    if not calm:
        _scatter(show, box, layout.dot)
    return show


def _scatter(show: Timeline, box: Box, dot: int) -> None:
    x, y, width, height = box.centred(GLYPH_WIDTH * dot, GLYPH_HEIGHT * dot)
    for number in range(_SPARKS):
        glyph, ink, reach = (("*", "yellow", 70 * dot), ("+", "light-red", 42 * dot))[number % 2]
        spark, angle = f"spark-{number}", tau * number / _SPARKS
        look = Look(width, height, [path(outline_of(glyph, dot=dot), fill=ink)])
        show.put(spark, look, x=x, y=y, z=8)
        show.tween(spark, 700, "out", x=x + reach * cos(angle), y=y + reach * sin(angle))
        show.fade_out(spark, 400, 300)


def put_banner(scene: Timeline, layout: Layout) -> None:
    dot = max(1, min(layout.screen.width * 4 // 5 // width_of(_BANNER), 2 * layout.dot + 1))
    letters = looks.words(_BANNER, dot, "white", height=(BADGE_HEIGHT + 6) * dot)
    plate = Box(0, 0, int(letters.width), int(letters.height)).grown(4 * layout.dot)
    border = [looks.fill(plate, "black"), looks.frame(plate, layout.dot, "white")]
    x, y, *_ = layout.field.centred(int(letters.width), int(letters.height))
    scene.put("banner", letters._replace(shapes=[*border, *letters.shapes]), x=x, y=y, z=10)


def win(layout: Layout, head: Cell, calm: bool) -> tuple[dict[str, Look], Timeline]:
    """Characters and colours spread from the head, cycle, and clear to leave the finished field."""
    rng, show = Rng(head[0] * ROWS + head[1]), Timeline()
    wide, high = _TILE
    size = layout.box((0, 0)).joined(layout.box((wide - 1, high - 1)))._replace(x=0, y=0)
    tiles = {f"tile-{number}": _tile(size, layout.dot, rng) for number in range(_TILE_LOOKS)}
    names = list(tiles)
    for x, y in product(range(-1, COLUMNS - 1, wide), range(-1, ROWS - 1, high)):
        tile = f"tile-{x}-{y}"
        box = layout.box((x, y)).joined(layout.box((x + wide - 1, y + high - 1)))
        show.at = 0 if calm else _MS_PER_CELL * dist((x, 2 * y), (head[0], 2 * head[1]))
        order = rng.shuffled(names)
        show.put(tile, order[0], x=box.x, y=box.y, z=5, alpha=0 if calm else 1)
        show.fade_out(tile, _CYCLES * _CYCLE_MS, 400)
        if calm:
            show.tween(tile, 600, alpha=1)
        for cycle in range(1, 1 if calm else _CYCLES):
            show.dress(tile, order[cycle], cycle * _CYCLE_MS)
    return tiles, show


def _tile(size: Box, dot: int, rng: Rng) -> Look:
    shapes = []
    columns = _cuts(size.width, PITCH * dot - 1)
    rows = _cuts(size.height, (BADGE_HEIGHT - 2) * dot)
    for (left, right), (top, bottom) in product(pairwise(columns), pairwise(rows)):
        cell = Box(left, top, right - left, bottom - top)
        x, y, *_ = cell.centred(GLYPH_WIDTH * dot, GLYPH_HEIGHT * dot)
        glyph = outline_of(rng.choice(CHARACTERS), x, y, dot)
        shapes += [looks.fill(cell, rng.choice(_PAPERS)), path(glyph, fill=rng.choice(_INKS))]
    return Look(size.width, size.height, shapes)


def _cuts(length: int, least: int) -> list[int]:
    """Where to cut `length` into even parts of `least` or more."""
    parts = max(1, min(length // least, max(_TILE)))
    return [length * part // parts for part in range(parts + 1)]
