"""A kind of weather."""

from collections.abc import Callable
from typing import NamedTuple

from bytefall.world.things import Script, Thing
from bytefall.world.when import Quarter


class Weather(NamedTuple):
    name: str
    quarters: tuple[Quarter, ...]
    # Runs for as long as the spell, on a thing whose alpha rises from 0 and falls back.
    script: Callable[[Thing], Script]
