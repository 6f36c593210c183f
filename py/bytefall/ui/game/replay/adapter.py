"""What a game gives the viewer: its board, and the screen around it."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from bytefall.games.rules import EventT, Rules, StateT
from bytefall.kit.work import Work
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.playback import Playback
from bytefall.play.record import Record
from bytefall.ui.widgets.nodes import Child, Node


class Adapter(ABC, Generic[StateT, EventT]):
    """Making one changes nothing on the page, and raises BadInput for a record that it refuses."""

    title: str  # these two are for someone who has never seen the game
    rules_in_brief: tuple[str, ...]

    def __init__(self, rules: Rules[Any, StateT, EventT], record: Record) -> None:
        self.record = record
        self.playback = Playback(rules, record)

    @property
    def state(self) -> StateT:
        return self.playback.state

    @property
    def takes_challenges(self) -> bool:
        return True

    def spoils_daily(self) -> bool:
        """Whether this is today's daily, and the player has yet to play it."""
        return False

    def withheld(self, *, racing: bool) -> str:
        """Why it may not be watched, or raced, just yet. There is no way round that."""
        return ""

    def daily_link(self) -> str:
        """Where to play the daily for which it is withheld. Empty if that day has not come."""
        return ""

    def new_round(self, seed: str) -> Work[Record]:
        """Another game of the same kind, with no moves."""
        yield
        return self.record._replace(seed=seed, moves="", marks=())

    def own_button(self) -> Child:
        """One more for the viewer's row."""
        return None

    def set_up(self) -> None:
        """Puts `state` on the board for the first time."""
        self.show()

    @abstractmethod
    def show(self) -> None:
        """Draws `state` at once."""

    @abstractmethod
    def animate(self, events: tuple[EventT, ...]) -> float:
        """Acts out the move that led to `state`. Returns the ms to wait before the next."""

    @abstractmethod
    def view(self, controls: Node) -> Node: ...

    @abstractmethod
    def judge(self, state: StateT) -> Standing: ...

    @abstractmethod
    def take_on(self, challenge: Challenge[StateT]) -> None:
        """Sits the player down against the ghost, or resumes that game."""
