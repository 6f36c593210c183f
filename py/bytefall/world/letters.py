"""A font five pixels high, for speech and signs."""

from functools import lru_cache
from typing import Final

from bytefall.world.art import Collage, Sprite

_SPECIMEN: Final = {
    "ABCDEFGHIJKLM": """
        .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#
        #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##
        ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#
        #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ###
        ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
        #.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
        #..# #.# #.. ##. #.# ..# .#. #.# .#. ##.## #.# .#. #..
        #..# .#. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ###
    """,
    "0123456789[]": """
        ### .#. ##. ##. #.# ### .## ### ### ### ## ##
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #. .#
        #.# .#. .#. .#. ### ##. ### .#. ### ### #. .#
        #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #. .#
        ### ### ### ##. ..# ##. ### .#. ### ##. ## ##
    """,
    " !?.,:'-_+^<>()/*~$": """
        .. # ##. . .. . # ... ... ... .#. ..# #.. .# #. ..# #.# .... .##
        .. # ..# . .. # # ... ... .#. #.# .#. .#. #. .# ..# .#. .#.# ##.
        .. # .#. . .. . . ### ... ### ... #.. ..# #. .# .#. #.# #.#. .#.
        .. . ... . .# # . ... ... .#. ... .#. .#. #. .# #.. ... .... .##
        .. # .#. # #. . . ... ### ... ... ..# #.. .# #. #.. ... .... ##.
    """,
    "\N{EIGHTH NOTE}\N{BLACK HEART SUIT}·°=": """
        ..##. ##.## ... ... ...
        ..#.# ##### ... ... ###
        ..#.. ##### .#. ... ...
        ###.. .###. #.# #.# ###
        ##... ..#.. .#. .#. ...
    """,
}
_GLYPHS: Final = {
    letter: glyph
    for letters, grid in _SPECIMEN.items()
    for letter, *glyph in zip(letters, *map(str.split, grid.strip().splitlines()), strict=True)
}
NOTE: Final = "\N{EIGHTH NOTE}"
HEART: Final = "\N{BLACK HEART SUIT}"
SMALL_O: Final = "·"
_BUBBLE: Final = "#060c0ae6"


@lru_cache(maxsize=256)
def lettering(words: str, colour: str, fine: int = 1) -> Sprite:
    glyphs = [_GLYPHS[letter] for letter in words.upper()]
    rows = (".".join(row) for row in zip(*glyphs, strict=True))
    return Sprite(" ".join(rows), {"#": colour}, fine)


@lru_cache(maxsize=128)
def bubble(words: str, colour: str) -> Collage:
    text = lettering(words, colour)
    width = text.width + 4
    art = Collage(width, 10)
    art.box(_BUBBLE, 1, 1, width - 2, 9)
    art.box(_BUBBLE, 0, 2, 1, 7)
    art.box(_BUBBLE, width - 1, 2, 1, 7)
    art.box(_BUBBLE, width // 2, 0)
    art.put(text, 2, 3)
    return art
