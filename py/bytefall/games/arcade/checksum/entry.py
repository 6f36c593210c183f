"""The one move that a key makes on several squares. It is empty if it would change none.

A number or a mark goes into the squares that lack it, or else comes out of them all.
"""

from collections.abc import Sequence

from bytefall.games.arcade.checksum.engine import State, erase, mark, together, write
from bytefall.games.arcade.checksum.grid import EMPTY, cell_of


def writing(state: State, squares: Sequence[int], digit: str) -> str:
    free = [square for square in squares if state.settings.givens[square] == EMPTY]
    lacking = [square for square in free if state.grid[square] != digit]
    return together(*(write(cell_of(square), digit) for square in lacking or free))


def marking(state: State, squares: Sequence[int], digit: str) -> str:
    empty = [square for square in squares if state.grid[square] == EMPTY]
    lacking = [square for square in empty if digit not in state.marks[square]]
    return together(*(mark(cell_of(square), digit) for square in lacking or empty))


def erasing(state: State, squares: Sequence[int]) -> str:
    givens = state.settings.givens
    used = [at for at in squares if state.marks[at] or state.grid[at] != givens[at]]
    return together(*(erase(cell_of(square)) for square in used))
