"""TronSolitare's rules. A move is one tick: a heading, or `REST` before the first key.

A tick begins with its item and its wait, and the player steers during that wait. So `start` and
`step` both end by placing the item of the coming tick.

>>> state = start(Settings(), "demo")
>>> state, events = step(state, "R")
>>> state.head, state.score
((40, 11), 257)
"""

from typing import Final

from bytefall.games.rules import Refused, Rules, Summary, UnknownMove
from bytefall.games.tron import spawns
from bytefall.games.tron.events import (
    Advanced,
    Appeared,
    Bumped,
    Crashed,
    Event,
    HitTrap,
    Obstacle,
    SpeedChanged,
    TookBonus,
    Turned,
    Won,
)
from bytefall.games.tron.field import (
    BLANK_FIELD,
    HEADINGS,
    ITEMS,
    MARKS,
    TRAIL,
    Cell,
    Heading,
    Item,
    ahead,
    inside,
    mark_at,
    with_mark,
)
from bytefall.games.tron.settings import Settings, check
from bytefall.games.tron.state import State, speed, wait_units
from bytefall.kit.errors import excerpt
from bytefall.kit.rng import Rng, stream

REST: Final = "."
START_CELL: Final = (39, 11)
SCORE_AFTER_RUIN: Final = 0x100  # when a trap takes more than there is

Outcome = tuple[State, tuple[Event, ...]]


def start(settings: Settings, seed: str) -> State:
    return _spawn(opening(settings)._replace(item_stream=stream(seed, "items")))[0]


def step(state: State, move: str) -> Outcome:
    state, events = play_tick(state, move)
    if state.status != "playing":
        return state, events
    state, appeared = _spawn(state)
    return state, events + appeared


def summary(state: State) -> Summary:
    return Summary(state.moves, state.score, state.status)


def opening(settings: Settings) -> State:
    """The start position, before any item."""
    check(settings)
    field = with_mark(BLANK_FIELD, START_CELL, TRAIL)
    return State(settings, field, START_CELL, settings.start_score, item_stream=0)


def play_tick(state: State, move: str) -> Outcome:
    """Waits, steers and moves. It places no item."""
    if state.status != "playing":
        raise Refused("the game is over")
    state = state._replace(ticks=state.ticks + 1, waited=state.waited + wait_units(state))
    if move == REST:
        if state.heading:
            raise Refused("the streak cannot stop once it has set off")
        return state, ()
    for heading in HEADINGS:
        if move == heading:
            return _steer(state, heading)
    raise UnknownMove(f"a move is U, D, L or R, not {excerpt(move)}")


def place(state: State, cell: Cell, item: Item) -> State:
    """Puts an item on a cell of the field that is not trail."""
    return state._replace(field=with_mark(state.field, cell, MARKS[item]))


def obstacle_at(state: State, cell: Cell) -> Obstacle | None:
    """What keeps the head from entering `cell`."""
    if not inside(cell):
        return "wall"
    if state.settings.invincible:
        return None
    mark = mark_at(state.field, cell)
    if mark == TRAIL:
        return "trail"
    return "trap" if mark in ITEMS and ITEMS[mark].deadly else None


def _steer(state: State, heading: Heading) -> Outcome:
    turned = () if heading == state.heading else (Turned(heading, state.heading),)
    state = state._replace(heading=heading)
    target = ahead(state.head, heading)
    obstacle = obstacle_at(state, target)
    if obstacle is None:
        state, events = _advance(state, target)
        return state, (*turned, *events)
    if state.settings.invincible:
        return state, (*turned, Bumped(target))
    return state._replace(status="lost"), (*turned, Crashed(target, obstacle))


def _advance(state: State, target: Cell) -> Outcome:
    events: list[Event] = []
    score, rate = state.score, state.rate
    item = ITEMS.get(mark_at(state.field, target))
    if item and item.kind == "bonus":
        score += item.value
        rate += state.settings.rate_gain
        events.append(TookBonus(target, item, rate))
    elif item:
        score = score - item.value if score >= item.value else SCORE_AFTER_RUIN
        events.append(HitTrap(target, item, score - state.score))
    events.append(Advanced(target, rate))
    after = state._replace(
        field=with_mark(state.field, target, TRAIL),
        head=target,
        score=score + rate,
        rate=rate,
        moves=state.moves + 1,
    )
    if after.score >= state.settings.win_score:
        return after._replace(status="won"), (*events, Won(after.score))
    if speed(after) != speed(state):
        events.append(SpeedChanged(speed(after), speed(state)))
    return after, tuple(events)


def _spawn(state: State) -> Outcome:
    items = Rng(state.item_stream)
    drawn = spawns.draw(state.field, items)
    state = state._replace(item_stream=items.state)
    if drawn is None:
        return state, ()
    cell, item = drawn
    replaced = ITEMS.get(mark_at(state.field, cell))
    return place(state, cell, item), (Appeared(cell, item, replaced),)


RULES: Final = Rules("tron", 1, Settings, State, start, step, summary)
