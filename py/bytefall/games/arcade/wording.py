"""Phrases that the hints of several games use."""

from collections.abc import Iterable
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.kit.words import listed

LONGEST_TEXT: Final = 400  # characters, of one step
GAME_OVER: Final = Hint("The game is over.", ())


def named(cells: Iterable[Cell], joiner: str = "and") -> str:
    return listed(map(cell_name, cells), joiner)
