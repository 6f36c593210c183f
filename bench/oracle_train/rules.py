"""The drop, compiled by Numba, for ORACLE's training.

A board is an array with an integer for each column in each of four planes. All but HEIGHTS hold
four bits for each cell, from the floor up, so that one operation treats a whole column. The first
column is 1, since an empty one stands beyond each wall.
"""

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros

from bytefall.games.drop.difficulty import BIT_POINTS
from bytefall.games.drop.oracle.features import SIDE

CELLS, HEIGHTS, ACROSS, HITS = range(4)
CRACKED, SOLID = 0b1100, 0b1101  # any other cell holds a bit's number
TRACED = -1

_ONES = 0x111_111_111  # in every cell
_REVEALS = 12  # a longer run of opened layers shows only 1s

# Without its runtime Numba cannot allocate, and so counts no references, which is much faster.
compiled = njit(fastmath=True, error_model="numpy", nogil=True, forceinline=True, _nrt=False)


def new_boards(count):
    return np.zeros((count, 4, SIDE + 2), np.int64)


@compiled
def copy_board(board, copy):
    for column in range(SIDE + 2):
        for plane in (CELLS, HEIGHTS, ACROSS):
            copy[plane, column] = board[plane, column]


@compiled
def empty(board):
    board[:] = 0


@compiled
def deal(size):
    """Numbers for the layers that may open, as the digits of one integer."""
    return int(np.random.random() * size**_REVEALS)


@compiled
def next_deal(reveals, size):
    """Each number is one higher, so `size` deals in a row show every layer with every number."""
    following, place = 0, 1
    for _ in range(_REVEALS):
        reveals, digit = divmod(reveals, size)
        following += place * (digit + 1 if digit + 1 < size else 0)
        place *= size
    return following


@compiled
def land(board, column, cell):
    board[CELLS, column] |= cell << 4 * board[HEIGHTS, column]
    board[HEIGHTS, column] += 1


@compiled
def drop(board, size, column, bit, reveals, rises, bonus):
    """Plays one turn in place. Returns the layers that it opened, or TRACED, and its points.

    `bonus` is a number of bits, and what is paid for each so many in one cascade.
    """
    land(board, column, bit)
    opened, points, reveals = cascade(board, size, reveals, bonus)
    if rises and is_under_line(board, size):
        for each in range(1, size + 1):
            board[CELLS, each] = board[CELLS, each] << 4 | SOLID
            board[HEIGHTS, each] += 1
        more_opened, more_points, _ = cascade(board, size, reveals, bonus)
        opened, points = opened + more_opened, points + more_points
    return opened if is_under_line(board, size) else TRACED, points


@compiled
def is_under_line(board, size):
    tallest = 0
    for column in range(1, SIDE + 1):
        tallest = max(tallest, board[HEIGHTS, column])
    return tallest <= size


@compiled
def cascade(board, size, reveals, bonus):
    """Returns the layers opened, the points, and the reveals left. It leaves ACROSS measured."""
    opened = points = link = bits = 0
    while _mark_hits(board):
        link += 1
        for column in range(1, size + 1):
            opening = _peel(board, column)
            while opening:
                reveals, digit = divmod(reveals, size)
                board[CELLS, column] += digit + 1 << trailing_zeros(opening)
                opening &= opening - 1
                opened += 1
        for column in range(1, size + 1):
            cells, hits = board[CELLS, column], board[HITS, column]
            while hits:
                below = (hits & -hits) - 1
                points += link * (BIT_POINTS + (cells >> trailing_zeros(hits) & 15))
                cells = cells & below | cells >> 4 & ~below
                hits = (hits & hits - 1) >> 4
                board[HEIGHTS, column] -= 1
                bits += 1
            board[CELLS, column] = cells
    if bits >= bonus[0]:
        points += bits // bonus[0] * bonus[1]
    return opened, points, reveals


@compiled
def _filled(height):
    return (1 << 4 * height) - 1


@compiled
def _nonzero(cells):
    cells |= cells >> 2
    return (cells | cells >> 1) & _ONES


@compiled
def _mark_hits(board):
    """Measures ACROSS and fills HITS. Returns whether any bit matches."""
    from_left = from_right = found = 0
    for column in range(1, SIDE + 1):
        from_left = (from_left + _ONES) & _filled(board[HEIGHTS, column])
        board[ACROSS, column] = from_left
    for column in range(SIDE, 0, -1):
        cells, height = board[CELLS, column], board[HEIGHTS, column]
        filled = _filled(height)
        board[ACROSS, column] = across = board[ACROSS, column] + (from_right & filled)
        from_right = (from_right + _ONES) & filled
        misses = _nonzero(cells ^ across) & _nonzero(cells ^ height * _ONES)
        board[HITS, column] = hits = (misses ^ _ONES) & filled
        found |= hits
    return found != 0


@compiled
def _peel(board, column):
    """Cracks the layers beside hits. Those that open are emptied, and returned as a mask."""
    cells, hits = board[CELLS, column], board[HITS, column]
    layers = cells >> 3 & cells >> 2 & _ONES
    blows = (hits << 4) + (hits >> 4) + board[HITS, column - 1] + board[HITS, column + 1]
    once, twice = _nonzero(blows) & layers, _nonzero(blows & ~_ONES) & layers
    opening = twice | once & ~cells
    board[CELLS, column] = cells & ~once & ~(15 * opening)
    return opening
