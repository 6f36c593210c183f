"""A season, and a costume."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from bytefall.world.bots.figure import Gear


class Costume(NamedTuple):
    name: str
    gear: Gear
    wearer: str = ""  # one bot's name, or empty for any


class Season(NamedTuple):
    name: str
    holds_on: Callable[[date], bool]
    costumes: tuple[Costume, ...] = ()
    snack: tuple[str, ...] = ()  # the colours that its pieces come in
    snack_counter: str = ""  # counts each piece eaten
    party_counter: str = ""  # counts all four bots in its costumes at once
    brings: str = ""  # another season, which comes along when this one is asked for
