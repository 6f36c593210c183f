"""Strokes that the weather, the scenes and the street are all painted with."""

from functools import lru_cache
from itertools import groupby
from math import sin, tau

from bytefall.world.art import Art, Collage, Sprite
from bytefall.world.dice import Dice


@lru_cache(maxsize=512)
def tinted(art: Art, colour: str) -> Art:
    """Washed with a colour, as strongly as the colour is opaque."""
    if not colour:
        return art
    washed = Collage(art.width, art.height, art.fine)
    washed.put(art, 0, 0)
    washed.box(colour, 0, 0, art.width, art.height, "atop")
    return washed


@lru_cache(maxsize=256)
def blob(colour: str, across: float, up: float, fine: int = 1) -> Collage:
    art = Collage(2 * across, 2 * up, fine)
    art.oval(colour, across, up, across, up)
    return art


@lru_cache(maxsize=256)
def ball(tones: tuple[str, str, str], across: int, up: int) -> Collage:
    """A puff of cloud or leaves, lit from the upper left. `tones` run from light to dark."""
    light, body, shade = tones
    art = Collage(2 * across, 2 * up)
    art.put(blob(light, across, up), 0, 0)
    art.put(blob(body, across + 1, up), 0, -2, blend="atop")
    art.put(blob(shade, across + 2, up), 0, -up - 1, blend="atop")
    return art


@lru_cache(maxsize=128)
def pattern(grid: str, colour: str, width: float, height: float, fine: int = 1) -> Sprite:
    """A small grid of # and . repeated over a box: a dither, bricks, slats or mesh."""
    across, up = round(width * fine), round(height * fine)
    rows = [(row * across)[:across] for row in grid.split()]
    return Sprite(" ".join((rows * up)[:up]), {"#": colour}, fine)


@lru_cache(maxsize=96)
def halo(colour: str, across: float, up: float, fine: int = 1) -> Collage:
    """Soft light as pixel art has it: stepped bands, the outermost dithered."""
    art = Collage(2 * across, 2 * up, fine)
    art.oval(colour + "1e", across, up, across, up)
    art.put(pattern("#. .#", "#000000", 2 * across, 2 * up, fine), 0, 0, blend="erase")
    for share in (0.8, 0.6, 0.42):
        art.oval(colour + "1a", across, up, across * share, up * share)
    return art


def wrap(tile: Collage, art: Art, x: float, bottom: float, flip: bool = False) -> None:
    """Centres art on x in a tile; what hangs over one end comes in at the other."""
    left = round(x - art.width / 2) % tile.width
    tile.put(art, left, bottom, flip)
    if left + art.width > tile.width:
        tile.put(art, left - tile.width, bottom, flip)


def rolling(dice: Dice, width: int, middle: float, *waves: tuple[int, float]) -> list[int]:
    """A height for each column, which joins up at the ends. A wave is (how many, how high)."""
    heights = [middle] * width
    for count, swing in waves:
        phase, step = dice.uniform(0, tau), count * tau / width
        heights = [height + swing * sin(phase + x * step) for x, height in enumerate(heights)]
    return [round(height) for height in heights]


def ridge(tile: Collage, heights: list[int], body: str, crest: str = "", depth: int = 1) -> None:
    """Fills up to each height, with the top `depth` pixels in the crest's colour."""
    left = 0
    for height, columns in groupby(heights):
        width = len(list(columns))
        if height > 0:
            tile.box(body, left, 0, width, height)
        if crest and height > 0:
            tile.box(crest, left, height - depth, width, depth)
        left += width
