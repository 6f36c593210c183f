"""Phrases that the hints of several games use."""

from collections.abc import Iterable
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name

LONGEST_TEXT: Final = 400  # characters, of one step
GAME_OVER: Final = Hint("The game is over.", ())


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """One or more words as a sentence lists them: "A, B and C"."""
    *others, last = words
    return f"{', '.join(others)} {joiner} {last}" if others else last


def named(cells: Iterable[Cell], joiner: str = "and") -> str:
    return listed(map(cell_name, cells), joiner)
