"""A part of the page that has a screen of its own, and is imported when it is first needed."""

from typing import TYPE_CHECKING, Any, Final

from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.game.replay.adapter import Adapter

# The annex that plays each game other than ByteFall alone.
ANNEX_OF_GAME: Final = {"bytefall-vs": "versus"}
# While `Place.tabs` has this key the tutorial is at work, whichever screen shows.
LESSON_TAB: Final = "lesson"


class Annex:
    def __init__(self, page: "DropPage") -> None:
        self.page = page

    def view(self) -> Node:
        raise NotImplementedError

    def enter(self) -> None:
        """The menu, a refresh or Back has led to its screen."""

    def leave(self) -> None:
        """Its screen is about to give way to another."""

    def session(self) -> Session[Any, Any, Any] | None:
        """The game on its screen."""
        return None

    def settle(self) -> None:
        """Runs after every signal, on any screen, before the save is written."""

    def dress(self, view: Node) -> Node:
        """May add to the whole page's view, on any screen."""
        return view

    def takes_back(self) -> bool:
        """True if it has dealt with Back, on any screen."""
        return False

    def play_link(self, fragment: str, seed: str) -> None:
        raise NotImplementedError

    def adapter_for(self, record: Record) -> "Adapter[Any, Any]":
        """What shows its game in the replay viewer."""
        raise NotImplementedError

    def give_up(self, slot: str) -> None:
        """Closes the career's account of a saved game of its own, which is being dropped."""


def _versus(page: "DropPage") -> Annex:
    from bytefall.ui.drop.versus.annex import ANNEX

    return ANNEX(page)


def _tutorial(page: "DropPage") -> Annex:
    from bytefall.ui.drop.tutorial.annex import ANNEX

    return ANNEX(page)


def _story(page: "DropPage") -> Annex:
    from bytefall.ui.drop.story.hook import StoryAnnex

    return StoryAnnex(page)


def _coach(page: "DropPage") -> Annex:
    from bytefall.ui.drop.coach.hook import CoachAnnex

    return CoachAnnex(page)


# By the name of its screen. The build finds a page's modules by their import statements.
ANNEXES: Final = {"versus": _versus, "tutorial": _tutorial, "story": _story, "coach": _coach}
