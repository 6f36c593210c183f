"""What the controller tells the rest of the page."""

from typing import NamedTuple

from bytefall.play.origin import Origin


class GameOpened(NamedTuple):
    origin: Origin


class GameChanged(NamedTuple):
    """A move was made or taken back, the animation caught up, or another game took its place."""


class GameClosed(NamedTuple):
    pass
