"""What the controller tells the rest of the page."""

from typing import Any, NamedTuple

from bytefall.play.origin import Origin
from bytefall.play.session import Session


class GameOpened(NamedTuple):
    origin: Origin


class GameChanged(NamedTuple):
    """A move was made or taken back, the animation caught up, or another game took its place."""


class GameEnded(NamedTuple):
    """By its last move, or because the player gave it up."""

    origin: Origin
    session: Session[Any, Any, Any]
    began_on: int  # the player's own date


class GameClosed(NamedTuple):
    pass
