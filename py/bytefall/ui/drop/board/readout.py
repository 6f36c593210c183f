"""The figures in the HUD. They follow the animation, which may be behind the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from bytefall.games.drop.state import State


class Readout(NamedTuple):
    score: int
    chain: int
    meter: int
    drops_to_rise: int
    near_the_line: bool
    message: str = ""
    notice: str = ""  # for the line under the title
    gained: Sequence[int] = ()  # what the move earned, in the order of a purse
    spinning: int | None = None  # the slot in which a box is being opened
    settled: bool = True  # false until the last cue of a move
    layers: int = 0  # on the board, in a mode that is about clearing them


def readout_of(state: State) -> Readout:
    near_the_line = max(map(len, state.board)) >= len(state.board)
    figures = state.score, state.last_chain, state.meter, state.drops_to_rise, near_the_line
    return Readout(*figures, layers=state.layers_left if state.mode.layer_rows else 0)
