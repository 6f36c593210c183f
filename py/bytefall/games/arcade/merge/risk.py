"""The exact chance that the board jams soon, over every tile that may come."""

from collections.abc import Iterator
from typing import Final

from bytefall.games.arcade.merge.board import (
    DIRECTIONS,
    EMPTY,
    ENCRYPTED,
    Board,
    empty_squares,
    is_jammed,
    slide,
    with_tile,
)
from bytefall.games.arcade.merge.engine import Pressure
from bytefall.kit.work import Work

HORIZON: Final = 3  # moves, with the one that is judged
_BIT_CHANCES: Final = {1: 0.9, 2: 0.1}


def jam_risk(slid: Board, pressure: Pressure, move: int, horizon: int = HORIZON) -> Work[float]:
    """For the board as the game's `move`th slide leaves it, if the later slides are the safest."""
    blocks_due = sum(_brings_block(pressure, move + ahead) for ahead in range(horizon))
    if slid.count(EMPTY) > horizon + blocks_due:
        return 0
    risk = 0.0
    for board, chance in _arrivals(slid, pressure, move):
        if is_jammed(board):
            risk += chance
        elif horizon > 1:
            risk += chance * (yield from _least_risk(board, pressure, move + 1, horizon - 1))
    return risk


def _least_risk(board: Board, pressure: Pressure, move: int, horizon: int) -> Work[float]:
    yield
    least = 1.0
    for direction in DIRECTIONS.values():
        slid = slide(board, direction).board
        if slid != board:
            least = min(least, (yield from jam_risk(slid, pressure, move, horizon)))
        if least == 0:
            break
    return least


def _brings_block(pressure: Pressure, move: int) -> bool:
    return pressure.at_most > 0 and move % pressure.every == 0


def _arrivals(slid: Board, pressure: Pressure, move: int) -> Iterator[tuple[Board, float]]:
    """Each board that the new tiles can make, with its chance."""
    free = empty_squares(slid)
    blocked = _brings_block(pressure, move) and slid.count(ENCRYPTED) < pressure.at_most
    for square in free:
        for rank, chance in _BIT_CHANCES.items():
            board, share = with_tile(slid, square, rank), chance / len(free)
            if blocked and (others := empty_squares(board)):
                for other in others:
                    yield with_tile(board, other, ENCRYPTED), share / len(others)
            else:
                yield board, share
