"""What the eye can tell between the boards that two slides leave."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final, NamedTuple

from bytefall.games.arcade.merge.board import (
    CORNERS,
    EMPTY,
    ENCRYPTED,
    LINES,
    Board,
    empty_squares,
    is_cornered,
    label,
)
from bytefall.kit.words import counted

_LARGE: Final = 5  # a smaller bit is soon made again, wherever it lies


class Fact(NamedTuple):
    words: str  # what a slide does
    squares: tuple[int, ...] = ()


class Contrast(NamedTuple):
    kind: str
    played: Fact
    better: Fact


def contrast(played: Board, better: Board) -> Contrast | None:
    """The plainest way in which `played` is the worse, if there is one."""
    return next(filter(None, (find(played, better) for find in _FINDERS)), None)


def _corner(played: Board, better: Board) -> Contrast | None:
    top = max(played)
    if top < _LARGE or top != max(better) or is_cornered(played) or not is_cornered(better):
        return None
    corner = next(square for square in CORNERS if better[square] == top)
    return Contrast(
        "corner",
        Fact(f"leaves your {label(top)} out of the corners", (played.index(top),)),
        Fact(f"leaves your {label(top)} in a corner", (corner,)),
    )


def _wedges(board: Board) -> dict[int, tuple[int, ...]]:
    """Three in a line whose middle is far below both ends, by the rank of the lesser end."""
    wedges = {}
    for three in (line[first : first + 3] for line in LINES for first in (0, 1)):
        one, middle, other = (board[square] for square in three)
        wall = min(one, other)
        if wall >= _LARGE and middle != EMPTY and middle <= wall - 2:
            wedges[wall] = three
    return wedges


def _wedge(played: Board, better: Board) -> Contrast | None:
    wedges = _wedges(played)
    wall = max(wedges, default=0)
    if wall <= max(_wedges(better), default=0):
        return None
    one, middle, other = (played[square] for square in wedges[wall])
    inside = "an encrypted block" if middle == ENCRYPTED else f"the {label(middle)}"
    return Contrast(
        "wedge",
        Fact(f"wedges {inside} between your {label(one)} and {label(other)}", wedges[wall]),
        Fact("wedges nothing between bits that large"),
    )


def _side_by_side(board: Board, ranks: list[int]) -> tuple[int, ...]:
    pairs = (pair for line in LINES for pair in pairwise(line))
    return next((pair for pair in pairs if sorted(board[at] for at in pair) == ranks), ())


def _parting(played: Board, better: Board) -> Contrast | None:
    for upper in range(max(played), _LARGE, -1):
        ranks = [upper - 1, upper]
        apart = tuple(square for square, tile in enumerate(played) if tile in ranks)
        together = _side_by_side(better, ranks)
        if together and set(ranks) <= set(played) and not _side_by_side(played, ranks):
            both = f"your {label(upper)} and {label(upper - 1)}"
            return Contrast(
                "apart",
                Fact(f"leaves {both} apart", apart),
                Fact(f"leaves {both} side by side", together),
            )
    return None


def free_squares(board: Board) -> Fact:
    free = tuple(empty_squares(board))
    return Fact(f"leaves {counted(len(free), 'free square')}", free)


def _room(played: Board, better: Board) -> Contrast | None:
    if better.count(EMPTY) < played.count(EMPTY) + 2:
        return None
    return Contrast("room", free_squares(played), free_squares(better))


_FINDERS: Final[tuple[Callable[[Board, Board], Contrast | None], ...]] = (
    _corner,
    _wedge,
    _parting,
    _room,
)
