"""A visitor."""

from collections.abc import Callable
from typing import NamedTuple

from bytefall.world.things import Script, Thing


class Visitor(NamedTuple):
    name: str
    seasons: tuple[str, ...]  # empty for all year
    script: Callable[[Thing], Script]  # is handed a new thing with the visitor's name
    weight: float = 1  # how often it is picked, beside the others of its season
