"""Routes: moves run together as text. Files write the swap as a space, and records as S."""

from bytefall.games.bloxorz.engine import SWAP, step
from bytefall.games.bloxorz.stage import STEPS
from bytefall.games.bloxorz.state import State
from bytefall.kit.errors import BadInput


def count_moves(route: str) -> int:
    """Swaps are free."""
    return sum(move in STEPS for move in route)


def route_to_text(route: str) -> str:
    return route.replace(SWAP, " ")


def route_from_text(text: str) -> str:
    for at, key in enumerate(text):
        if key != " " and key not in STEPS:
            raise BadInput(f"route[{at}] must be U, D, L, R or a space, not {key!r}")
    return text.replace(" ", SWAP)


def follow(state: State, route: str) -> State:
    """Plays a route as keys: a swap does nothing to a whole block, nor does any key at the end."""
    for move in route:
        if state.status != "playing":
            break
        if move != SWAP or state.split:
            state, _ = step(state, move)
    return state
