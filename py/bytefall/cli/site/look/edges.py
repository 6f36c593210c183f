"""The pixel art down the sides of the screen in some seasons: strings of lights, and ice.

Each is one tile of the left edge, in two layers that take turns to shine.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

from bytefall.kit.rng import Rng, stream
from bytefall.kit.seasons import Season

WIDTH: Final = 20
REACH: Final = 15  # of the longest fern; only glows go further
_SPACING: Final = 46
_ICE_HEIGHT: Final = 260

Pixels = dict[tuple[int, int], str]

# Hung from their left ends. "#" is the ornament's own colour.
_SHAPES: Final = {
    "bulb": "....###... ss.#####.. ss#*#####. ss#*###### ss#######. ss.#####.. ....###...",
    "pumpkin": "....g.... ..##g##.. .#######. s#y###y#. s###y###. .#y###y#. .##yyy##. ..#####..",
    "corn": "..yy..... ..yy##... ssyy###*. ssyy###** ssyy###*. ..yy##... ..yy.....",
    "heart": "..##.##.. .#*#####. s#*#####. s#######. ..#####.. ...###... ....#....",
}
_PAINTS: Final = {"s": "#3d6b48", "g": "#4c9a3c", "y": "#ffe45c", "*": "#fffaf0"}
# Upright, and leaning down or up: how far each column of a bulb is shifted.
_LEANS: Final = (0.5, 0, 0.9, -0.5, 0.3, -0.2)


class Light(NamedTuple):
    shape: str
    colour: str


def _bulbs(*colours: str) -> list[Light]:
    return [Light("bulb", colour) for colour in colours]


STRINGS: Final[dict[Season, list[Light]]] = {
    "DECEMBER": _bulbs("#ff4d4d", "#4de07a", "#ffa033", "#5c9dff", "#ffe45c", "#fff4dc"),
    "OCTOBER": [
        *_bulbs("#ff9326", "#b06bff"),
        Light("pumpkin", "#f57c14"),
        *_bulbs("#7dff4d", "#b06bff"),
        Light("corn", "#ff9326"),
    ],
    "VALENTINE'S": [
        *_bulbs("#ff8ab8", "#fff0f4"),
        Light("heart", "#ff3d5e"),
        *_bulbs("#ff4d4d", "#ffc2da"),
        Light("heart", "#ff70b0"),
    ],
}


def pictures() -> Iterator[tuple[Season, str, str]]:
    """A season, its steady layer and the layer that twinkles over it, as SVG."""
    for season, lights in STRINGS.items():
        yield season, *_string_of(lights)
    yield "FROST", *_ice()


def _string_of(lights: list[Light]) -> tuple[str, str]:
    height = _SPACING * len(lights)
    pixels: Pixels = {
        (round(2 - 1.4 * math.cos(2 * math.pi * (y / _SPACING - 0.5))), y): _PAINTS["s"]
        for y in range(height)
    }
    glows = ["", ""]
    for place, (shape, colour) in enumerate(lights):
        middle = place * _SPACING + _SPACING // 2
        lean = _LEANS[place % len(_LEANS)] if shape == "bulb" else 0
        for row, line in enumerate(_SHAPES[shape].split()):
            for x, mark in enumerate(line):
                if mark != ".":
                    pixels[x + 1, middle - 3 + row + round(x * lean)] = _PAINTS.get(mark, colour)
        glows[place % 2] += _glow(place, middle + 6 * lean, colour)
    return _svg(height, pixels, glows[0]), _svg(height, {}, glows[1])


def _glow(place: int, y: float, colour: str) -> str:
    return (
        f'<radialGradient id="g{place}"><stop stop-color="{colour}" stop-opacity=".7"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="7" cy="{y:.0f}" r="13" fill="url(#g{place})"/>'
    )


def _ice() -> tuple[str, str]:
    random = Rng(stream("frost", "ferns"))
    pixels: Pixels = {}
    glints: Pixels = {}
    for y in range(_ICE_HEIGHT):
        crust = round(2.6 + math.sin(2 * math.pi * y / 65) + 0.7 * math.sin(2 * math.pi * y / 13))
        pixels |= {(x, y): "#e3f6ffb0" if x < crust - 1 else "#9fe0ff70" for x in range(crust)}
    for root in range(14, _ICE_HEIGHT - 12, 26):
        length, slope = random.choice(range(7, 15)), random.choice((-0.6, -0.3, 0.3, 0.6))
        for x in range(2, length):
            y = root + round(x * slope)
            pixels[x, y] = "#d5f1ffa0"
            for out in range(1, (length - x) // 3 + 2) if x % 3 == 0 else ():
                pixels[x + out // 2, y - out] = pixels[x + out // 2, y + out] = "#9fe0ff70"
        if length % 2:
            for reach in range(-2, 3):
                glints[4 + reach, root + 10] = glints[4, root + 10 + reach] = "#ffffff"
    return _svg(_ICE_HEIGHT, pixels), _svg(_ICE_HEIGHT, glints)


def _svg(height: int, pixels: Pixels, under: str = "") -> str:
    outlines: dict[str, str] = defaultdict(str)
    for (x, y), colour in pixels.items():
        outlines[colour] += f"M{x} {y}h1v1h-1z"
    paths = "".join(f'<path fill="{colour}" d="{shape}"/>' for colour, shape in outlines.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'preserveAspectRatio="none" viewBox="0 0 {WIDTH} {height}" shape-rendering="crispEdges">'
        f"{under}{paths}</svg>"
    )
