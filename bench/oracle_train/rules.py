"""The drop on an array, compiled by Numba, for ORACLE's training. It keeps no score.

`cells[column, row]` is a kind of block: a number less one, CRACKED or SOLID. `heights[column]`
says how many of a column's cells are filled.
"""

from numba import njit

CRACKED, SOLID = 8, 9
TRACED = -1
ROOM = 10  # cells each way: the largest board, with space beyond the line and the wall

# Without its runtime Numba cannot allocate, and so counts no references, which is much faster.
compiled = njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def measure_across(heights, size, across):
    """Fills `across` with the length of the line across through each block."""
    for row in range(size + 1):
        first = 0
        for column in range(size + 1):
            if heights[column] <= row:
                for filled in range(first, column):
                    across[filled, row] = column - first
                first = column + 1


@compiled
def drop(cells, heights, size, column, kind, reveals, rise, across):
    """Plays one turn in place. Returns the layers that it opened, or TRACED."""
    cells[column, heights[column]] = kind
    heights[column] += 1
    opened = _cascade(cells, heights, size, reveals, 0, across)
    if rise and _is_under_line(heights, size):
        for each in range(size):
            for row in range(heights[each], 0, -1):
                cells[each, row] = cells[each, row - 1]
            cells[each, 0] = SOLID
            heights[each] += 1
        opened = _cascade(cells, heights, size, reveals, opened, across)
    return opened if _is_under_line(heights, size) else TRACED


@compiled
def _is_under_line(heights, size):
    tallest = 0
    for column in range(size):
        tallest = max(tallest, heights[column])
    return tallest <= size


@compiled
def _cascade(cells, heights, size, reveals, opened, across):
    """Leaves `across` measured for the settled board."""
    while _mark_matches(cells, heights, size, across):
        for column in range(size):
            for row in range(heights[column]):
                if across[column, row] == 0:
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
    return opened


@compiled
def _mark_matches(cells, heights, size, across):
    """A match is marked by a length of 0. Returns whether there was one."""
    measure_across(heights, size, across)
    found = False
    for column in range(size):
        for row in range(heights[column]):
            number = cells[column, row] + 1
            if number <= CRACKED and (number == heights[column] or number == across[column, row]):
                across[column, row] = 0
                found = True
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
        for row in range(ROOM):
            to_cells[column, row] = cells[source, row]
