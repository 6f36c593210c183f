"""A drag in progress. Show `engine.preview(state, stroke)`, and play `stroke.move` on release."""

from typing import Final

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.decode.engine import CROSSED, FILLED, State, Stroke

_ERASERS: Final = {FILLED: "unfill", CROSSED: "uncross"}


def press(state: State, cell: Cell, *, crossing: bool = False) -> Stroke:
    """A stroke from a blank square marks blank squares; one from a mark rubs out its like."""
    column, row = cell
    tool = _ERASERS.get(state.rows[row][column], "cross" if crossing else "fill")
    return Stroke(tool, cell, cell)


def drag(state: State, stroke: Stroke, target: Cell) -> Stroke:
    """Stretches toward `target`, which may be off the grid, along the line that it set out on."""
    column = max(0, min(target[0], len(state.rows[0]) - 1))
    row = max(0, min(target[1], len(state.rows) - 1))
    first_column, first_row = stroke.first
    if stroke.last == stroke.first:
        along_row = abs(column - first_column) >= abs(row - first_row)
    else:
        along_row = stroke.last[1] == first_row
    return stroke._replace(last=(column, first_row) if along_row else (first_column, row))
