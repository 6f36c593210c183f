"""What every game gives the shared session: one table of pure functions."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, TypeVar

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT")

Status = Literal["playing", "won", "lost"]


class Refused(Exception):
    """A move cannot be made, and nothing has changed. The message is the reason, for a player."""


class Summary(NamedTuple):
    moves: int  # the player's drops, rolls or steps; never purchases or the passing of time
    score: int
    status: Status


class Rules(NamedTuple, Generic[SettingsT, StateT, EventT]):
    """Settings and states are NamedTuples that `kit.plain` can store. A move is text with no space.

    Settings and moves may come from a stranger's link: `start` raises BadInput for settings that
    make no game, and `step` raises Refused for any text that is not a legal move.
    """

    name: str
    version: int
    settings_type: type[SettingsT]
    state_type: type[StateT]
    start: Callable[[SettingsT, str], StateT]
    step: Callable[[StateT, str], tuple[StateT, tuple[EventT, ...]]]
    summary: Callable[[StateT], Summary]
