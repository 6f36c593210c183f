"""Pencil marks as a whole: filling them in, and keeping them right when a number is taken out."""

from collections.abc import Sequence
from functools import lru_cache

from bytefall.games.arcade.checksum.engine import State, mark, step, together
from bytefall.games.arcade.checksum.grid import EMPTY, SQUARES, Grid, cell_of
from bytefall.games.arcade.checksum.logic import position_of
from bytefall.games.arcade.checksum.options import notes_of

Notes = tuple[str, ...]


def fitting(grid: Grid) -> Notes:
    """For each empty square, the digits that its row, column and box lack."""
    notes = notes_of(position_of(grid).live)
    return tuple(notes[square] if grid[square] == EMPTY else "" for square in range(SQUARES))


def has_full_notes(state: State) -> bool:
    """Whether the marks seem to list every candidate. Many players note only a few."""
    return 4 * sum(map(bool, state.marks)) >= 3 * state.grid.count(EMPTY)


@lru_cache(maxsize=1)
def filled_in(state: State) -> Notes:
    """Full notes, which keep the player's eliminations."""
    if not has_full_notes(state):
        return fitting(state.grid)
    return tuple(marks or fit for marks, fit in zip(state.marks, fitting(state.grid), strict=True))


def renote(state: State, wanted: Sequence[str]) -> str:
    """The move that makes the marks those `wanted`; empty if they are already."""
    return together(
        *(
            mark(cell_of(square), "".join(sorted(set(marks) ^ set(digits))))
            for square, (marks, digits) in enumerate(zip(state.marks, wanted, strict=True))
            if marks != digits
        )
    )


def keeping_notes(state: State, move: str) -> str:
    """`move`, and then every candidate put back that a number which it removes had ruled out."""
    after, _ = step(state, move)
    then, now = fitting(state.grid), fitting(after.grid)
    wanted = [
        "".join(digit for digit in fit if digit in marks or digit not in before) if marks else fit
        for marks, before, fit in zip(after.marks, then, now, strict=True)
    ]
    return together(move, renote(after, wanted))
