"""Deals a board, and a target that is known to be within reach."""

from typing import Final

from bytefall.games.arcade.common import Level
from bytefall.games.arcade.defrag.board import HIGHEST, HOLE, SQUARES, Bit, format_board, renumber
from bytefall.games.arcade.defrag.engine import DIFFICULTIES, Settings, move_for, start, step
from bytefall.games.arcade.defrag.greedy import ranked_swaps
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

_TARGET_STEP: Final = 50


def deal(level: Level, seed: str) -> Work[Settings]:
    """The target is the level's, or less if greedy play scores less in a game with this seed."""
    difficulty = DIFFICULTIES[level]
    rng = Rng(stream(seed, f"defrag/{level}"))
    board = [HOLE] * len(SQUARES)
    squares = rng.shuffled(SQUARES)
    for _ in range(difficulty.encrypted):
        board[squares.pop()] = Bit(rng.between(1, HIGHEST), "encrypted")
    for _ in range(difficulty.infected):
        board[squares.pop()] = HOLE._replace(kind="infected")
    renumber(board, rng)
    yield
    settings = Settings(level, format_board(board), difficulty.target)
    state = start(settings, seed)
    while state.status == "playing":
        best, *_ = yield from ranked_swaps(state)
        yield
        state, _ = step(state, move_for(*best.cells))
        yield
    reached = state.score - state.score % _TARGET_STEP
    return settings._replace(target=min(difficulty.target, reached))
