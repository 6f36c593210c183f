"""Where a run first left the shortest way to the hole."""

from collections.abc import Sequence
from typing import NamedTuple

from bytefall.games.bloxorz.engine import SWAP, step
from bytefall.games.bloxorz.solver import solve
from bytefall.games.bloxorz.state import State
from bytefall.kit.work import Work


class Stray(NamedTuple):
    place: int  # among the run's moves, swaps included
    roll: int  # as the player counts it, from 1
    route: str  # a shortest one, from just before that roll
    shortest: int  # rolls from the start
    instead: State  # where that route's first roll leads


def first_stray(start: State, moves: Sequence[str], limit: int) -> Work[Stray | None]:
    """None for a run that kept to a shortest route. Raises TooManyStates, as `solve` does.

    A roll that has been wasted is never won back, so halving finds the first in a few searches.
    """
    route = yield from solve(start, limit)
    if route is None:
        return None
    shortest, states = _rolls(route), [start]
    for move in moves:
        if states[-1].moves > shortest:
            break
        states.append(step(states[-1], move)[0])
        yield
    on_course, strayed = 0, len(states)
    while strayed - on_course > 1:
        middle = (on_course + strayed) // 2
        rest = yield from solve(states[middle], limit)
        if rest is not None and states[middle].moves + _rolls(rest) == shortest:
            on_course, route = middle, rest
        else:
            strayed = middle
    if strayed == len(states):
        return None
    instead = states[on_course]
    for move in route[: 2 if route[0] == SWAP else 1]:
        instead, _ = step(instead, move)
    return Stray(on_course, instead.moves, route, shortest, instead._replace(status="playing"))


def _rolls(route: str) -> int:
    return len(route) - route.count(SWAP)
