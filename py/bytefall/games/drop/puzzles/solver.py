"""Every way to empty a puzzle's board, found by trying every way to drop its bits."""

from collections.abc import Sequence
from typing import Final

from bytefall.games.drop.board import Columns
from bytefall.games.drop.search.kernel import kernel_for
from bytefall.kit.work import Work

Route = tuple[int, ...]  # a column for each bit

_BOARDS_PER_SLICE: Final = 10


def solve(board: Columns, bits: Sequence[int], most: int | None = None) -> Work[list[Route]]:
    """The routes that empty the board, shortest first, then in the order of their columns.

    A route ends as soon as the board is empty. The search stops once it has more than `most`.
    """
    kernel = kernel_for(len(board))
    solutions: list[Route] = []
    # Drops made in different orders often lead to one board, which is then searched once.
    boards: dict[tuple[int, int], list[Route]] = {kernel.pack(board): [()]}
    for dropped, bit in enumerate(bits, start=1):
        reached: dict[tuple[int, int], list[Route]] = {}
        for searched, ((packed, heights), routes) in enumerate(boards.items()):
            if searched % _BOARDS_PER_SLICE == 0:
                yield
            for column in range(kernel.size):
                after, its_heights, _, _ = kernel.drop(packed, heights, column, bit, (), False)
                if not its_heights:
                    solutions += _extended(routes, column)
                elif dropped < len(bits) and not kernel.overflows(its_heights):
                    reached.setdefault((after, its_heights), []).extend(_extended(routes, column))
            if most is not None and len(solutions) > most:
                return _in_order(solutions)
        boards = reached
    return _in_order(solutions)


def _extended(routes: list[Route], column: int) -> list[Route]:
    return [(*route, column) for route in routes]


def _in_order(routes: list[Route]) -> list[Route]:
    return sorted(routes, key=lambda route: (len(route), route))
