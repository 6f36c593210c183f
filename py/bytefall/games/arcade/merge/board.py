"""MERGE's board, and how it slides."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell

SIDE: Final = 4
EMPTY: Final = 0
ENCRYPTED: Final = -1

Tile = int  # a bit's rank from 1 up, EMPTY or ENCRYPTED
Board = tuple[Tile, ...]  # row by row from the top left; a square is an index into it

_RANK_NAMES: Final = dict(
    enumerate(("BYTE", "WORD", "DWORD", "QWORD", "OWORD", "YWORD", "ZWORD"), start=8)
)

_ROWS: Final = tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE))
_COLUMNS: Final = tuple(zip(*_ROWS, strict=True))
LINES: Final = _ROWS + _COLUMNS
CORNERS: Final = (0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1)


class Direction(NamedTuple):
    name: str
    lines: tuple[tuple[int, ...], ...]  # the squares of each line, from the wall outwards


DIRECTIONS: Final[Mapping[str, Direction]] = {
    "L": Direction("left", _ROWS),
    "D": Direction("down", tuple(column[::-1] for column in _COLUMNS)),
    "R": Direction("right", tuple(row[::-1] for row in _ROWS)),
    "U": Direction("up", _COLUMNS),
}

_TOUCHING: Final = tuple((line[at], line[at + 1]) for line in LINES for at in range(SIDE - 1))


class Slide(NamedTuple):
    board: Board
    journeys: list[tuple[int, int]]  # from and to, for every tile, even one that stays put
    merged: list[int]  # the squares where two bits became one
    freed: list[int]  # the squares where a merge removed an encrypted block


def cell_of(square: int) -> Cell:
    row, column = divmod(square, SIDE)
    return column, row


def label(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def empty_squares(board: Board) -> list[int]:
    return [square for square, tile in enumerate(board) if tile == EMPTY]


def with_tile(board: Board, square: int, tile: Tile) -> Board:
    return (*board[:square], tile, *board[square + 1 :])


def is_cornered(board: Board) -> bool:
    return any(board[corner] == max(board) for corner in CORNERS)


def is_jammed(board: Board) -> bool:
    if EMPTY in board:
        return False
    return not any(board[one] == board[other] != ENCRYPTED for one, other in _TOUCHING)


def slide(board: Board, direction: Direction) -> Slide:
    tiles = [EMPTY] * len(board)
    journeys, merged = [], []
    for line in direction.lines:
        for source, target in _landings(tuple([board[square] for square in line])):
            origin, square = line[source], line[target]
            journeys.append((origin, square))
            if tiles[square] == EMPTY:
                tiles[square] = board[origin]
            else:
                tiles[square] += 1
                merged.append(square)
    freed = [
        square
        for square, tile in enumerate(tiles)
        if tile == ENCRYPTED and any(_touch(square, merge) for merge in merged)
    ]
    for square in freed:
        tiles[square] = EMPTY
    return Slide(tuple(tiles), journeys, merged, freed)


def slides(board: Board) -> dict[str, Slide]:
    """Those that move something, by their move."""
    every = {move: slide(board, direction) for move, direction in DIRECTIONS.items()}
    return {move: slid for move, slid in every.items() if slid.board != board}


def _touch(one: int, other: int) -> bool:
    return (min(one, other), max(one, other)) in _TOUCHING


@lru_cache(maxsize=4096)
def _landings(line: tuple[Tile, ...]) -> tuple[tuple[int, int], ...]:
    """Where each tile of a line is and where it lands, counted from the wall."""
    landings = []
    target = -1
    waiting = EMPTY  # the bit at `target`, while it may still merge
    for source, tile in enumerate(line):
        if tile == EMPTY:
            continue
        if tile == waiting != ENCRYPTED:
            waiting = EMPTY
        else:
            target += 1
            waiting = tile
        landings.append((source, target))
    return tuple(landings)
