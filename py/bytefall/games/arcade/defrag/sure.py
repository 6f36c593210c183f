"""What a swap is sure to do, whatever new bits fall."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.defrag.board import (
    HOLE,
    SIZE,
    SQUARES,
    Bit,
    Board,
    cell_of,
    groups,
    working_swaps,
)
from bytefall.games.arcade.defrag.cascade import decrypt
from bytefall.games.arcade.defrag.engine import FINE
from bytefall.games.arcade.defrag.events import Decrypted
from bytefall.kit.work import Work

# A new bit joins no group as it lands, so the second link is exact. New bits can add to the third,
# and so change what falls for a fourth.
_SURE_LINKS: Final = 3


class SureSwap(NamedTuple):
    cells: tuple[Cell, Cell]
    links: tuple[Decrypted, ...]
    chained: tuple[Cell, ...]  # where the bits of the later links stand once the swap is made
    left: Board  # with a HOLE for each new bit

    @property
    def points(self) -> int:
        return sum(link.points for link in self.links)

    @property
    def worth(self) -> int:
        """With the fines that it saves."""
        return self.points + FINE * sum(len(link.cleaned) for link in self.links)


def sure_swaps(board: Board) -> Work[list[SureSwap]]:
    swaps = []
    for swap in working_swaps(board):
        yield
        swaps.append(_followed(list(board), swap.first, swap.second))
    return swaps


def _followed(board: list[Bit], first: int, second: int) -> SureSwap:
    board[first], board[second] = board[second], board[first]
    origins = list(SQUARES)
    links: list[Decrypted] = []
    chained: list[Cell] = []
    while len(links) < _SURE_LINKS and (found := groups(board)):
        if links:
            chained += [cell_of(origins[square]) for group in found for square in group]
        links.append(decrypt(board, found, len(links) + 1))
        order = _fallen(board)
        board, origins = [board[at] for at in order], [origins[at] for at in order]
    return SureSwap((cell_of(first), cell_of(second)), tuple(links), tuple(chained), board)


def _fallen(board: Board) -> list[int]:
    """For each square, the one whose bit comes to it. The holes rise to the top."""
    columns = [
        sorted(SQUARES[at::SIZE], key=lambda square: board[square] != HOLE) for at in range(SIZE)
    ]
    return [column[row] for row in range(SIZE) for column in columns]
