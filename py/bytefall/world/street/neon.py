"""Neon: letters and glyphs bent from tube, each with a hot core."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from bytefall.world.art import Collage, mixed

PINK: Final = "#ff3d9a"
CYAN: Final = "#2fe0ff"
AMBER: Final = "#ffb030"
GREEN: Final = "#39ff8a"
VIOLET: Final = "#a86bff"
RED: Final = "#ff4538"
ICE: Final = "#bfe6ff"
NEONS: Final = (PINK, CYAN, AMBER, GREEN, VIOLET, RED)

_SPECIMEN: Final = {
    "ABCDEFGHIKL": """
        .###. ####. .#### ####. ##### ##### .#### #...# ### #...# #....
        #...# #...# #.... #...# #.... #.... #.... #...# .#. #..#. #....
        #...# #...# #.... #...# #.... #.... #.... #...# .#. #.#.. #....
        ##### ####. #.... #...# ####. ####. #..## ##### .#. ##... #....
        #...# #...# #.... #...# #.... #.... #...# #...# .#. #.#.. #....
        #...# #...# #.... #...# #.... #.... #...# #...# .#. #..#. #....
        #...# ####. .#### ####. ##### #.... .#### #...# ### #...# #####
    """,
    "MNOPRSTUVXY": """
        #...# #...# .###. ####. ####. .#### ##### #...# #...# #...# #...#
        ##.## ##..# #...# #...# #...# #.... ..#.. #...# #...# #...# #...#
        #.#.# #.#.# #...# #...# #...# #.... ..#.. #...# #...# .#.#. .#.#.
        #.#.# #..## #...# ####. ####. .###. ..#.. #...# #...# ..#.. ..#..
        #...# #...# #...# #.... #.#.. ....# ..#.. #...# #...# .#.#. ..#..
        #...# #...# #...# #.... #..#. ....# ..#.. #...# .#.#. #...# ..#..
        #...# #...# .###. #.... #...# ####. ..#.. .###. ..#.. #...# ..#..
    """,
}
_LETTERS: Final = {
    letter: " ".join(rows)
    for letters, grid in _SPECIMEN.items()
    for letter, *rows in zip(letters, *map(str.split, grid.strip().splitlines()), strict=True)
}
# They spell nothing.
GLYPHS: Final = (
    "##### ....# .#### .#... #....",
    "..#.. ##### ..#.. .#.#. #...#",
    "#.### #...# #.### #.#.. #.###",
    ".#... ##### .#..# .#..# #..#.",
    "###.# ....# ###.# ...#. ###..",
    "..#.. ##### #.#.# ##### ..#..",
    "##### ..#.. #.### #.#.. #####",
    "#..#. #.### #..#. #..#. #.#.#",
)


@lru_cache(maxsize=512)
def tube(grid: str, colour: str, res: int) -> Collage:
    """It has a margin of 1 all round, for its glow."""
    rows = grid.split()[::-1]
    cells = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#"]
    art, hair = Collage(len(rows[0]) + 2, len(rows) + 2, res), 1 / res
    core, inset = mixed(colour, "#ffffff", 0.8), 1 + res // 2 * hair
    for x, y in cells:
        art.box(colour + "30", x + hair, y + hair, 3 - 2 * hair, 3 - 2 * hair)
    for x, y in cells:
        art.box(colour, x + 1, y + 1)
    for x, y in cells:
        right, above = (x + 1, y) in cells, (x, y + 1) in cells
        art.box(core, x + inset, y + inset, hair + right, hair)
        if above:
            art.box(core, x + inset, y + inset, hair, 1)
        for way in (-1, 1):
            if (x + way, y + 1) in cells and not above and (x + way, y) not in cells:
                for step in range(1, res):
                    art.box(
                        core, x + inset + way * step * hair, y + inset + step * hair, hair, hair
                    )
    return art


@lru_cache(maxsize=64)
def word(letters: str, colour: str, res: int) -> Collage:
    tubes = [tube(_LETTERS[letter], colour, res) for letter in letters]
    art, left = Collage(sum(each.width - 1 for each in tubes) + 1, 9, res), 0.0
    for each in tubes:
        art.put(each, left, 0)
        left += each.width - 1
    return art


def banner(glyphs: Sequence[str], colour: str, res: int) -> Collage:
    """Glyphs, one above another."""
    art = Collage(7, len(glyphs) * 7, res)
    for number, glyph in enumerate(glyphs):
        art.put(tube(glyph, colour, res), 0, number * 7)
    return art


def framed(sign: Collage, colour: str) -> Collage:
    """In a dark box whose frame is a tube too."""
    width, height, hair = sign.width + 4, sign.height + 3, 1 / sign.fine
    art = Collage(width, height, sign.fine)
    art.box(colour + "50", 0, 0, width, height)
    art.box(mixed(colour, "#ffffff", 0.35), hair, hair, width - 2 * hair, height - 2 * hair)
    art.box(mixed(colour, "#0a0714", 0.9), 1, 1, width - 2, height - 2)
    art.put(sign, 2, 1.5)
    return art
