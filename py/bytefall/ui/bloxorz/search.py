"""The solver as the page uses it: in slices, and with a limit that answers within seconds."""

from collections.abc import Callable
from typing import Final

from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.solver import TooManyStates, solve
from bytefall.games.bloxorz.state import State
from bytefall.kit.work import Work

PAGE_STATE_LIMIT: Final = 150_000
JUDGE_TIMER: Final = "judge"  # the editor's, which goes on under its cards

Solver = Callable[[State, int], Work[str | None]]


def best_route(state: State, solver: Solver = solve) -> Work[Verdict]:
    try:
        route = yield from solver(state, PAGE_STATE_LIMIT)
    except TooManyStates as refusal:
        return Verdict(None, str(refusal))
    if route:
        return Verdict(route)
    return Verdict(None, f"this stage cannot be finished{' from here' if state.moves else ''}")


def sentence(message: str) -> str:
    return f"{message[:1].upper()}{message[1:]}."
