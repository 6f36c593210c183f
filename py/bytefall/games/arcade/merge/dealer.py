"""Deals the opening bits. The later ones come from the game's own streams."""

from bytefall.games.arcade.common import Level
from bytefall.games.arcade.merge.board import EMPTY, SIDE, Board, with_tile
from bytefall.games.arcade.merge.engine import OPENING_BITS, Settings, new_bit
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


def deal(level: Level, seed: str) -> Work[Settings]:
    rng = Rng(stream(seed, f"merge/{level}"))
    board: Board = (EMPTY,) * (SIDE * SIDE)
    for _ in range(OPENING_BITS):
        board = with_tile(board, *new_bit(board, rng))
    yield
    return Settings(level, board)
