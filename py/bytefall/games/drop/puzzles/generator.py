"""Makes puzzles by playing backwards from an empty board, and proves each step by search."""

from typing import Final, NamedTuple

from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import Board, blocks, empty_board, find_matches, format_board
from bytefall.games.drop.puzzles.rewind import before_landing, before_link
from bytefall.games.drop.puzzles.solver import solve
from bytefall.games.drop.state import Setup
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_TRIES_PER_BOARD: Final = 14  # to find a link that leads to it
_BRANCHES: Final = 2  # links that are followed back from one board
_SPARE_BLOCKS: Final = 3  # by which a drop may clear more than its share
# Effort is counted in searched drops, so that a seed gives one result on every machine.
_EFFORT_PER_TRY: Final = 12
_EFFORT_PER_START: Final = 4000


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
    while effort > 0:
        search = _Search(recipe, rng)
        if puzzle := (yield from search.back_from(empty_board(recipe.size), ())):
            return puzzle
        effort -= search.spent
    return None


class _Search:
    """One start from the empty board. Each drop clears about an equal share of the blocks."""

    def __init__(self, recipe: Recipe, rng: Rng) -> None:
        self._recipe = recipe
        self._rng = rng
        self._blocks = rng.choice(recipe.blocks[:-_SPARE_BLOCKS])
        self._effort_per_drop = _EFFORT_PER_START + recipe.size**recipe.bits // 2
        self._allowed = 0
        self.spent = 0

    def back_from(self, board: Board, bits: tuple[int, ...]) -> Work[Setup | None]:
        """`board` stands at some moment of a drop; `bits` are dropped after that one."""
        recipe = self._recipe
        # Only coming nearer to the start earns more effort, so a dead end is soon left.
        self._allowed = max(self._allowed, self._effort_per_drop * (len(bits) + 1))
        over_share = sum(map(len, board)) - self._blocks * (len(bits) + 1) // recipe.bits
        if over_share > 0 and (puzzle := (yield from self._before_drop(board, bits))):
            return puzzle
        if over_share > _SPARE_BLOCKS:
            return None
        matches, branches = find_matches(board), 0
        for _ in range(_TRIES_PER_BOARD):
            if branches == _BRANCHES or self.spent > self._allowed:
                break
            yield
            self.spent += _EFFORT_PER_TRY
            if earlier := before_link(board, matches, recipe.thickest, self._rng):
                branches += 1
                if puzzle := (yield from self.back_from(earlier, bits)):
                    return puzzle
        return None

    def _before_drop(self, board: Board, later_bits: tuple[int, ...]) -> Work[Setup | None]:
        recipe = self._recipe
        for earlier, bit in before_landing(board, self._rng):
            bits = (bit, *later_bits)
            finished = len(bits) == recipe.bits
            if self.spent > self._allowed or (finished and not recipe.fits(earlier)):
                continue
            self.spent += recipe.size ** len(bits)
            routes = yield from solve(earlier, bits, recipe.most_solutions)
            if len(routes) <= recipe.most_solutions and len(routes[0]) == len(bits):
                if finished:
                    return _written_down(earlier, bits)
                return (yield from self.back_from(earlier, bits))
        return None


def _written_down(board: Board, bits: tuple[int, ...]) -> Setup:
    opened = [[BITS[block.hidden or block.number] for block in stack] for stack in board]
    return Setup(tuple(format_board(board)), tuple(format_board(opened)), bits)
