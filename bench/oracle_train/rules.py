"""The drop on an array, compiled by Numba, for ORACLE's training.

`cells[column, row]` is a kind of block: a number less one, CRACKED or SOLID. `heights[column]`
says how many of a column's cells are filled.
"""

import numpy as np
from numba import njit

from bytefall.games.drop.difficulty import BIT_POINTS

CRACKED, SOLID = 8, 9
TRACED = -1
ROOM = 10  # cells each way: the largest board, with space beyond the line and the wall

# Without its runtime Numba cannot allocate, and so counts no references, which is much faster.
compiled = njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def measure_across(heights, size, across):
    """Fills `across` with the length of the line across through each block."""
    for row in range(_tallest(heights, size)):
        run = 0
        for column in range(size):
            run = (run + 1) * (heights[column] > row)
            across[column, row] = run
        for column in range(size - 2, -1, -1):
            here = across[column, row]
            run = max(here, run) * (here > 0)
            across[column, row] = run


@compiled
def drop(cells, heights, size, column, kind, reveals, rise, across, bonus=(1, 0)):
    """Plays one turn in place. Returns the layers that it opened, or TRACED, and its points.

    `bonus` is a number of bits, and what is paid for each so many in one cascade.
    """
    cells[column, heights[column]] = kind
    heights[column] += 1
    opened, points = _cascade(cells, heights, size, reveals, 0, across, bonus)
    if rise and _is_under_line(heights, size):
        for each in range(size):
            for row in range(heights[each], 0, -1):
                cells[each, row] = cells[each, row - 1]
            cells[each, 0] = SOLID
            heights[each] += 1
        opened, more = _cascade(cells, heights, size, reveals, opened, across, bonus)
        points += more
    return opened if _is_under_line(heights, size) else TRACED, points


@compiled
def _is_under_line(heights, size):
    return _tallest(heights, size) <= size


@compiled
def _tallest(heights, size):
    tallest = 0
    for column in range(size):
        tallest = max(tallest, heights[column])
    return tallest


@compiled
def _cascade(cells, heights, size, reveals, opened, across, bonus):
    """Leaves `across` measured for the settled board."""
    points = link = bits = 0
    while _mark_matches(cells, heights, size, across):
        link += 1
        for column in range(size):
            for row in range(heights[column]):
                if across[column, row] == 0:
                    points += link * (BIT_POINTS + cells[column, row] + 1)
                    bits += 1
                    opened = _peel(cells, heights, column - 1, row, reveals, opened)
                    opened = _peel(cells, heights, column + 1, row, reveals, opened)
                    opened = _peel(cells, heights, column, row - 1, reveals, opened)
                    opened = _peel(cells, heights, column, row + 1, reveals, opened)
        for column in range(size):
            kept = 0
            for row in range(heights[column]):
                cells[column, kept] = cells[column, row]
                kept += across[column, row] != 0
            heights[column] = kept
    return opened, points + bits // bonus[0] * bonus[1]


@compiled
def _mark_matches(cells, heights, size, across):
    """A match is marked by a length of 0. Returns whether there was one."""
    measure_across(heights, size, across)
    found = False
    for column in range(size):
        for row in range(heights[column]):
            number = cells[column, row] + 1
            fits = (number == heights[column]) | (number == across[column, row])
            matches = fits & (number <= CRACKED)
            across[column, row] *= not matches
            found |= matches
    return found


@compiled
def _peel(cells, heights, column, row, reveals, opened):
    if column < 0 or not 0 <= row < heights[column] or cells[column, row] < CRACKED:
        return opened
    if cells[column, row] == SOLID:
        cells[column, row] = CRACKED
        return opened
    cells[column, row] = reveals[opened % len(reveals)]
    return opened + 1


@compiled
def copy_board(cells, heights, size, to_cells, to_heights, mirrored):
    for column in range(size):
        source = size - 1 - column if mirrored else column
        to_heights[column] = heights[source]
        stack, to_stack = cells[source], to_cells[column]
        for row in range(ROOM):
            to_stack[row] = stack[row]


@compiled
def deal(reveals, size):
    digits = np.random.randint(size ** len(reveals))
    for at in range(len(reveals)):
        digits, reveals[at] = divmod(digits, size)


@njit
def spare_board():
    grid = np.zeros((ROOM, ROOM), np.int8)
    return grid, np.zeros(ROOM, np.int8), grid.copy()
