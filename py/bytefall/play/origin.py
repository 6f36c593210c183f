"""Where a game came from, and one move of it as the career hears of it."""

from typing import TYPE_CHECKING, Any, Final, Generic, NamedTuple

from bytefall.games.rules import EventT, StateT
from bytefall.kit.calendar import Moment
from bytefall.play.dailies import Daily
from bytefall.play.session import Session

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge  # few visits need it


_LONGEST_LINK_KEPT: Final = 4000


class Origin(NamedTuple):
    slot: str = ""  # in the save; a game that has none is never saved
    daily: Daily | None = None
    challenge: "Challenge[Any] | None" = None
    opened_by: str = ""  # a link that holds more than the slot says, such as a shared stage

    @property
    def link(self) -> str:
        """To keep with the game, so that CONTINUE can open it."""
        link = self.challenge.fragment if self.challenge else self.opened_by
        return link if len(link) <= _LONGEST_LINK_KEPT else ""


class Played(NamedTuple, Generic[StateT, EventT]):
    origin: Origin
    session: Session[Any, StateT, EventT]  # with the move made
    before: StateT
    events: tuple[EventT, ...]
    now: Moment
