"""Ranks the swaps by what they pay at once. The dealer's targets rest on this order for ever."""

from typing import NamedTuple

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.defrag.board import cell_of, working_swaps
from bytefall.games.arcade.defrag.cascade import appraise
from bytefall.games.arcade.defrag.engine import State, swapped
from bytefall.games.arcade.defrag.events import Decrypted
from bytefall.kit.work import Work


class Option(NamedTuple):
    outcome: Decrypted
    cells: tuple[Cell, Cell]


def ranked_swaps(state: State) -> Work[list[Option]]:
    """The best first. Among equals the lowest leads: it moves more bits, and chains more often."""
    options = []
    for swap in working_swaps(state.board):
        yield
        cells = cell_of(swap.first), cell_of(swap.second)
        options.append(Option(appraise(swapped(state, *cells), swap.groups, link=1), cells))
    return sorted(options, key=lambda option: option.outcome.points)[::-1]
