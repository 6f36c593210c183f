"""Makes puzzles by playing backwards from an empty board, and proves each step by search."""

from typing import Final, NamedTuple

from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import Board, blocks, empty_board, format_board
from bytefall.games.drop.puzzles.rewind import rewind_drop
from bytefall.games.drop.puzzles.solver import solve
from bytefall.games.drop.state import Setup
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_LINKS_OF_LAST_DROP: Final = (2, 2, 3, 3, 4)
_LINKS_OF_EARLIER_DROP: Final = (0, 1, 1, 2, 2, 3)
_TRIES_PER_DROP: Final = 12
_DROPS_PER_REWIND: Final = 60  # about as many searched drops take as long as one rewind


class Recipe(NamedTuple):
    size: int
    bits: int
    thickest: int  # the levels of the thickest layer; 0 for no layers
    blocks: range
    most_solutions: int = 3

    def fits(self, board: Board) -> bool:
        held = blocks(board).values()
        thickest = max((block.number for block in held if block.kind == "layer"), default=0)
        return len(held) in self.blocks and thickest == self.thickest


def generate(recipe: Recipe, rng: Rng, effort: int) -> Work[Setup | None]:
    """A puzzle that needs all its bits, or None after the work of about `effort` searched drops."""
    board = empty_board(recipe.size)
    bits: tuple[int, ...] = ()
    failures = 0
    while effort > 0:
        if failures == _TRIES_PER_DROP:
            board, bits, failures = empty_board(recipe.size), (), 0
        failures += 1
        effort -= _DROPS_PER_REWIND
        links = rng.choice(_LINKS_OF_EARLIER_DROP if bits else _LINKS_OF_LAST_DROP)
        rewound = yield from rewind_drop(board, links, recipe.thickest, rng)
        if rewound is None:
            continue
        earlier, its_bits = rewound[0], (rewound[1], *bits)
        finished = len(its_bits) == recipe.bits
        if len(blocks(earlier)) >= recipe.blocks.stop or (finished and not recipe.fits(earlier)):
            continue
        effort -= recipe.size ** len(its_bits)
        routes = yield from solve(earlier, its_bits, recipe.most_solutions)
        if 1 <= len(routes) <= recipe.most_solutions and len(routes[0]) == len(its_bits):
            if finished:
                return _written_down(earlier, its_bits)
            board, bits, failures = earlier, its_bits, 0
    return None


def _written_down(board: Board, bits: tuple[int, ...]) -> Setup:
    opened = [[BITS[block.hidden or block.number] for block in stack] for stack in board]
    return Setup(tuple(format_board(board)), tuple(format_board(opened)), bits)
