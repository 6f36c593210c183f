"""Bloxorz's rules: the order of a move. A move is U, D, L or R, or S to steer the other cube.

>>> state = start(Settings(Stage("Short", ("S##G",))))
>>> state, events = step(state, "R")
>>> state.cells
((1, 0), (2, 0))
"""

from typing import Final

from bytefall.games.bloxorz.events import (
    Cause,
    Crumbled,
    Divided,
    Event,
    Fell,
    Pressed,
    Rejoined,
    Rolled,
    Swapped,
    Won,
)
from bytefall.games.bloxorz.stage import (
    BRIDGES,
    FRAGILE,
    GOAL,
    HARD_SWITCH,
    OPEN_BRIDGE,
    SOFT_SWITCH,
    SPLIT_SWITCH,
    START,
    STEPS,
    VOID,
    Cell,
    Direction,
    Stage,
    beside,
    direction_to,
)
from bytefall.games.bloxorz.state import Settings, State
from bytefall.games.bloxorz.validator import validate
from bytefall.games.rules import Refused, Rules, Summary, UnknownMove
from bytefall.kit.errors import excerpt

SWAP: Final = "S"

Outcome = tuple[State, tuple[Event, ...]]


def start(settings: Settings, seed: str = "") -> State:
    """Nothing is left to chance, so the seed goes unused."""
    stage = settings.stage
    validate(stage)
    return State(stage, stage.cells(START), tuple(sorted(stage.cells(OPEN_BRIDGE))))


def opening(stage: Stage) -> State:
    return start(Settings(stage))


def step(state: State, move: str) -> Outcome:
    if state.status != "playing":
        raise Refused("the stage is over")
    if move in STEPS:
        return _play(state, move)
    if move != SWAP:
        raise UnknownMove(f"there is no move {excerpt(move)}")
    if not state.split:
        raise Refused("the block is in one piece")
    return state._replace(cells=state.cells[::-1]), (Swapped(state.cells[1]),)


def summary(state: State) -> Summary:
    return Summary(state.moves, 0, state.status)


def _play(state: State, direction: Direction) -> Outcome:
    before = state.pieces[0]
    landed = (beside(before[0], direction),) if state.split else _roll(before, direction)
    state = state._replace(cells=landed + state.cells[len(before) :], moves=state.moves + 1)
    events: list[Event] = [Rolled(direction, before, landed, state.split)]
    stood_on = state.stage.tile(landed[0]) if state.standing else None

    if stood_on == GOAL:
        return state._replace(status="won"), (*events, Won(landed[0], state.moves))
    if stood_on == FRAGILE:
        events.append(Crumbled(landed[0]))
    if falls := _falls(state, direction):
        return state._replace(status="lost"), (*events, *falls)

    for cell in landed:
        if state.stage.tile(cell) == SOFT_SWITCH or stood_on == HARD_SWITCH:
            state, pressed = _press(state, cell)
            events.append(pressed)
    if stood_on == SPLIT_SWITCH:
        state = state._replace(cells=state.stage.split_at(landed[0]).to, split=True)
        events.append(Divided(landed[0], state.cells))
    if falls := _falls(state, None):
        return state._replace(status="lost"), (*events, *falls)

    if state.split and direction_to(*state.cells):
        state = state._replace(cells=tuple(sorted(state.cells)), split=False)
        events.append(Rejoined(state.cells))
    return state, tuple(events)


def _roll(cells: tuple[Cell, ...], direction: Direction) -> tuple[Cell, ...]:
    shifted = [beside(cell, direction) for cell in cells]
    if len(cells) == 1:
        shifted.append(beside(shifted[0], direction))
    # Rolled along its length, a lying block stands up on the one cell that is new.
    return tuple(sorted(cell for cell in shifted if cell not in cells))


def _press(state: State, cell: Cell) -> tuple[State, Pressed]:
    switch = state.stage.switch_at(cell)
    was_open = set(state.bridges)
    now_open = ((was_open | set(switch.open)) - set(switch.close)) ^ set(switch.toggle)
    pressed = Pressed(
        cell,
        hard=state.stage.tile(cell) == HARD_SWITCH,
        opened=tuple(sorted(now_open - was_open)),
        closed=tuple(sorted(was_open - now_open)),
    )
    return state._replace(bridges=tuple(sorted(now_open))), pressed


def _gives_way(state: State, cell: Cell) -> Cause | None:
    tile = state.stage.tile(cell)
    if tile == VOID:
        return "edge"
    if tile in BRIDGES and cell not in state.bridges:
        return "bridge"
    if tile == FRAGILE and state.standing:
        return "fragile"
    if tile == GOAL and state.stage.hole == "open":
        return "hole"
    return None


def _falls(state: State, momentum: Direction | None) -> list[Fell]:
    falls = []
    for piece in state.pieces:
        loose = {cell: cause for cell in piece if (cause := _gives_way(state, cell))}
        if not loose:
            continue
        over, cause = next(iter(loose.items()))
        pivot = next((cell for cell in piece if cell not in loose), None)
        if pivot:
            toward = direction_to(pivot, over)
        else:
            toward = momentum if cause in ("edge", "bridge") else None
        falls.append(Fell(piece, state.split, cause, toward, pivot))
    return falls


RULES: Final = Rules("bloxorz", 1, Settings, State, start, step, summary)
