"""What happened in a match, in order: each board's own events, and those of the fight."""

from collections.abc import Iterable
from typing import NamedTuple

from bytefall.games.drop.events import Event
from bytefall.games.drop.versus.state import Ending, SideName


class Cancelled(NamedTuple):
    """This side's new blocks took away some that were meant for it."""

    waiting: int
    charging: int


class Charged(NamedTuple):
    blocks: int
    charge: int  # in all


class ChargeCrossed(NamedTuple):
    """This side's charge now waits on the other side."""

    blocks: int
    lost: int  # beyond the level's limit
    waiting: int  # there, in all


class BatchArrived(NamedTuple):
    """Waiting blocks fall on this side. A Landed follows for each one that finds room."""

    blocks: int
    waiting: int  # after this batch


class ScoreMoved(NamedTuple):
    """This side's score in the match changed, by its own points or by its rival's."""

    change: int
    score: int


class TimedOut(NamedTuple):
    """The drop that follows was made by the timer."""


class MatchWon(NamedTuple):
    """This side won."""

    ending: Ending


FightEvent = Cancelled | Charged | ChargeCrossed | BatchArrived | ScoreMoved | TimedOut | MatchWon


class MatchEvent(NamedTuple):
    side: SideName
    event: Event | FightEvent


def board_events(events: Iterable[MatchEvent], side: SideName) -> tuple[Event, ...]:
    """One board's events, as a game played alone would give them."""
    return tuple(
        event
        for its_side, event in events
        if its_side == side and not isinstance(event, FightEvent)
    )
