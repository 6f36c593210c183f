"""The one way to add to a page."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bytefall.play.session import Session
from bytefall.ui.shell.events import Listeners
from bytefall.ui.widgets.nodes import Node

# The game that `window.gameState()` reports, and that the music and the bots follow.
ShownSession = Callable[[], Session[Any, Any, Any] | None]


class Screen(NamedTuple):
    view: Callable[[], Node]
    parent: str | None = None  # where Back leads; None leaves the page
    enter: Callable[[], object] | None = None  # runs when a refresh or Back arrives here
    leave: Callable[[str], object] | None = None  # is given the next screen, which may be itself
    session: ShownSession | None = None
    is_menu: bool = False  # a suggestion interrupts nothing here


class Card(NamedTuple):
    """A card with no view is drawn by the screen itself, and Back passes it by."""

    view: Callable[[], Node] | None
    covers: bool = True  # whether it hides all that is under it, which is then not drawn
    session: ShownSession | None = None


class Feature(NamedTuple):
    screens: Mapping[str, Screen] = {}
    cards: Mapping[str, Card] = {}
    # By how the link's fragment starts; the longest match has it. Each may raise BadInput.
    links: Mapping[str, Callable[[str], object]] = {}
    listeners: Listeners = {}
    back: Callable[[], bool] | None = None  # is offered Back first; True if it has dealt with it
    overlay: Callable[[Node], Node] | None = None  # may add to the whole page's view
