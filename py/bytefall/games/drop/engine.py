"""ByteFall's rules: the order of a turn. A move is the letter of a column.

>>> state = start(Settings("normal"), "demo")
>>> state, events = step(state, "D")
>>> state.drops, state.drops_to_rise
(1, 7)
"""

from collections.abc import Callable
from typing import Final

from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import COLUMN_NAMES, empty_board, overflowing
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.events import Event, Traced
from bytefall.games.drop.state import Settings, State
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused, Rules, Summary
from bytefall.kit.errors import excerpt
from bytefall.kit.rng import Rng, stream

QUEUE_LENGTH: Final = 4


def start(settings: Settings, seed: str) -> State:
    size = DIFFICULTIES[settings.difficulty].size
    deals = Rng(stream(seed, "deal"))
    queue = tuple(deals.between(1, size) for _ in range(QUEUE_LENGTH))
    return State(settings, empty_board(size), queue, deals.state, stream(seed, "reveal"))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    size = len(state.board)
    if state.status != "playing":
        raise Refused("the game is over")
    if len(move) != 1 or move not in COLUMN_NAMES[:size]:
        raise Refused(f"there is no column {excerpt(move)}")
    deals, reveals = Rng(state.deal_stream), Rng(state.reveal_stream)
    after, events = play_turn(state, COLUMN_NAMES.index(move), lambda: reveals.between(1, size))
    queue = (*state.queue[1:], deals.between(1, size))
    return after._replace(queue=queue, deal_stream=deals.state, reveal_stream=reveals.state), events


def play_turn(
    state: State, column: int, reveal: Callable[[], int]
) -> tuple[State, tuple[Event, ...]]:
    """Drops the current bit and settles the board. It deals nothing; `reveal` opens layers."""
    turn = Turn(state, reveal)
    turn.land(column, BITS[state.queue[0]])
    turn.cascade()
    turn.count_toward_rise()
    turn.drain_meter_after_dud()
    if fatal := overflowing(turn.board):
        turn.events.append(Traced(fatal))
    after = state._replace(
        board=tuple(map(tuple, turn.board)),
        score=turn.score,
        drops=state.drops + 1,
        drops_to_rise=turn.drops_to_rise,
        meter=turn.meter,
        last_chain=turn.chain,
        best_chain=max(state.best_chain, turn.chain),
        decrypted=state.decrypted + turn.decrypted,
        status="lost" if fatal else "playing",
    )
    return after, tuple(turn.events)


def summary(state: State) -> Summary:
    return Summary(state.drops, state.score, state.status)


RULES: Final = Rules("bytefall", 1, Settings, State, start, step, summary)
