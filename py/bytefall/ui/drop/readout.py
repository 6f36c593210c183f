"""The figures in the HUD. They follow the animation, which may be behind the rules."""

from typing import NamedTuple

from bytefall.games.drop.state import State


class Readout(NamedTuple):
    score: int
    chain: int
    meter: int
    drops_to_rise: int
    near_the_line: bool
    message: str = ""
    settled: bool = True  # false until the last cue of a move


def readout_of(state: State) -> Readout:
    near_the_line = max(map(len, state.board)) >= len(state.board)
    return Readout(state.score, state.last_chain, state.meter, state.drops_to_rise, near_the_line)
