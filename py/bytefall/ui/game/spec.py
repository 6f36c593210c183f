"""What a game gives the controller: a table of its rules, and something to show it on."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from bytefall.career.shared.save_format import ProgressT
from bytefall.games.rules import EventT, Refused, Rules, StateT
from bytefall.kit.calendar import Moment
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session

RewardT = TypeVar("RewardT")  # what there is to show of a move's credit


class GameSpec(NamedTuple, Generic[ProgressT, StateT, EventT, RewardT]):
    """Its functions are pure, and live in `career/`. None is called for practice."""

    rules: Rules[Any, StateT, EventT]
    # What a move earns or spends. It may raise Refused, and then the move is not made.
    credit: Callable[[ProgressT, Played[StateT, EventT]], tuple[ProgressT, RewardT]] | None = None
    # Closes the account of a game that the player ends early.
    give_up: (
        Callable[[ProgressT, Origin, Session[Any, StateT, EventT], Moment], ProgressT] | None
    ) = None
    # Counts what has been scored unaided, before the game's first hint or undo.
    before_aid: Callable[[ProgressT, Session[Any, StateT, EventT]], ProgressT] | None = None
    # Adds the ms played since it was last called.
    count_time: Callable[[ProgressT, int], ProgressT] | None = None


class Display(Generic[StateT, EventT, RewardT]):
    """A game's side of the controller. It overrides what it has a use for."""

    @property
    def busy(self) -> bool:
        """Whether the animation is behind the rules. It calls `caught_up` once it is not."""
        return False

    @property
    def holds_pause(self) -> bool:
        """Whether a pause should wait for `caught_up`."""
        return self.busy

    @property
    def wants_clock(self) -> bool:
        """Whether time counts now, provided that the game is in play."""
        return False

    @property
    def time_matters(self) -> bool:
        """Whether a refresh must not give back the time since the last move."""
        return True

    def to_save(self, session: Session[Any, StateT, EventT]) -> Session[Any, StateT, EventT] | None:
        """What a refresh should come back to. None leaves the slot as it is."""
        return session

    def animate(self, played: Played[StateT, EventT], reward: RewardT | None) -> None:
        """Shows a move, which has been credited and saved. Practice has no reward."""

    def refuse(self, refusal: Refused) -> None:
        """Shows why a move was not made."""

    def show_result(self) -> None:
        """The move that ended the game has been shown."""

    def pause(self) -> None:
        """The player can no longer play, as when their gamepad is unplugged."""

    def run(self) -> None:
        """The game has come into play: in view, not paused and not over."""

    def stop(self) -> None:
        """It has gone out of play."""
