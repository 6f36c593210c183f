"""Where a game came from, and one move of it as the career hears of it."""

from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from bytefall.games.rules import EventT, StateT
from bytefall.kit.calendar import Moment
from bytefall.play.dailies import Daily
from bytefall.play.session import Session

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge  # few visits need it


class Origin(NamedTuple):
    slot: str = ""  # in the save; a game that has none is never saved
    daily: Daily | None = None
    challenge: "Challenge[Any] | None" = None


class Played(NamedTuple, Generic[StateT, EventT]):
    origin: Origin
    session: Session[Any, StateT, EventT]  # with the move made
    before: StateT
    events: tuple[EventT, ...]
    now: Moment
