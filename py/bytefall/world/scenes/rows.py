"""A place."""

from collections.abc import Callable
from typing import NamedTuple

from bytefall.world.things import Script, Thing
from bytefall.world.when import Quarter


class Scene(NamedTuple):
    name: str
    quarters: tuple[Quarter, ...]  # when it comes unasked
    script: Callable[[Thing], Script]
