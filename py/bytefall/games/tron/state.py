"""A game between two ticks, and how it keeps time."""

from typing import Final, NamedTuple

from bytefall.games.rules import Status
from bytefall.games.tron.field import Cell, Heading
from bytefall.games.tron.settings import Settings

POINTS_PER_SPEED: Final = 0x4000
_UNIT_MICROSECONDS: Final = 109_850


class State(NamedTuple):
    settings: Settings
    field: str  # it already holds the item, if any, of the coming tick
    head: Cell
    score: int
    item_stream: int
    heading: Heading | None = None  # None while the head rests, before the first key
    rate: int = 1  # points per move
    moves: int = 0
    ticks: int = 0  # unlike `moves`, it counts rests, bumps and the crash
    waited: int = 0  # the waits of those ticks, in units
    status: Status = "playing"


def wait_units(state: State) -> int:
    """The wait before the coming tick."""
    settings = state.settings
    if settings.constant_wait is not None:
        return settings.constant_wait
    return max(1, settings.slowest_wait - state.score // POINTS_PER_SPEED)


def wait_ms(state: State) -> float:
    return in_ms(wait_units(state), state.settings)


def game_time_ms(state: State) -> float:
    """The waits so far, rests included. It is the same on every device and in a replay."""
    return in_ms(state.waited, state.settings)


def speed(state: State) -> int:
    """Counted from 1, the slowest; the default rules have four."""
    if state.settings.constant_wait is not None:
        return 1
    return 1 + state.settings.slowest_wait - wait_units(state)


def in_ms(units: int, settings: Settings) -> float:
    return units * _UNIT_MICROSECONDS / (2000 if settings.original_pace else 1000)
