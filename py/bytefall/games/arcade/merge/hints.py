"""Advice on the next slide. It looks two slides ahead, and never at the tiles still to come."""

from functools import lru_cache
from typing import Final

from bytefall.games.arcade.common import Hint
from bytefall.games.arcade.merge.board import (
    DIRECTIONS,
    EMPTY,
    ENCRYPTED,
    LINES,
    Board,
    Slide,
    Tile,
    cell_of,
    empty_squares,
    is_cornered,
    label,
    slides,
    with_tile,
)
from bytefall.games.arcade.merge.engine import State, merges
from bytefall.games.arcade.wording import GAME_OVER
from bytefall.kit.words import counted, listed
from bytefall.kit.work import Work

# What a line is worth, against a cost of about one point for each small bit out of order.
_EMPTY_WORTH: Final = 12
_PAIR_WORTH: Final = 12
_JAM_WORTH: Final = -1_000_000


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return GAME_OVER
    options = slides(state.board)
    prospects = {}
    for move, slid in options.items():
        prospects[move] = yield from prospect(slid.board)
    best = max(prospects, key=prospects.__getitem__)

    slid = options[best]
    name = DIRECTIONS[best].name
    advice = f"Slide {name}." if len(options) > 1 else f"Slide {name}: nothing else moves."
    reason = f"{advice} It {listed(_merits(state.board, slid))}."
    merging = (origin for origin, target in slid.journeys if target in slid.merged)
    cells = tuple(map(cell_of, slid.merged + slid.freed))
    return Hint(reason, (best,), cells, tuple(map(cell_of, merging)))


def prospect(board: Board) -> Work[float]:
    """The worth of the best next slide, on average over the squares where a 1 may appear."""
    worths = []
    for square in empty_squares(board):
        yield
        replies = slides(with_tile(board, square, 1)).values()
        worths.append(max((worth(reply.board) for reply in replies), default=_JAM_WORTH))
    return sum(worths) / len(worths)


def worth(board: Board) -> int:
    return sum(_line_worth(tuple([board[square] for square in line])) for line in LINES)


@lru_cache(maxsize=4096)
def _line_worth(line: tuple[Tile, ...]) -> int:
    """Room and ready pairs are good. Ranks that rise and fall along a line are hard to join."""
    tiles = [tile for tile in line if tile != EMPTY]
    pairs = sum(tiles[at - 1] == tiles[at] != ENCRYPTED for at in range(1, len(tiles)))
    weights = [max(tile, EMPTY) ** 3 for tile in line]
    steps = [weights[at] - weights[at - 1] for at in range(1, len(line))]
    rise = sum(change for change in steps if change > 0)
    fall = rise - sum(steps)
    return line.count(EMPTY) * _EMPTY_WORTH + pairs * _PAIR_WORTH - min(rise, fall)


def _merits(before: Board, slid: Slide) -> list[str]:
    merits = []
    if merged := merges(slid):
        points = sum(merge.points for merge in merged)
        merits.append(f"merges {counted(len(merged), 'pair')} for {points} points")
    if slid.freed:
        merits.append(f"removes {counted(len(slid.freed), 'encrypted block')}")
    if not merged and any(reply.merged for reply in slides(slid.board).values()):
        merits.append("lines up a merge for your next move")
    if is_cornered(slid.board):
        verb = "keeps" if is_cornered(before) else "puts"
        merits.append(f"{verb} your {label(max(slid.board))} in a corner, out of the way")
    return merits or ["leaves the most room and order that this board allows"]
