"""A place."""

from collections.abc import Callable
from typing import NamedTuple

from bytefall.world.things import Script, Thing
from bytefall.world.when import Quarter


class Scene(NamedTuple):
    name: str
    quarters: tuple[Quarter, ...]  # when it comes unasked
    # Runs for as long as the place, on a thing whose alpha rises from 0 and falls back.
    script: Callable[[Thing], Script]
    suits: tuple[str, ...] = ()  # weathers that come more often here
    bars: tuple[str, ...] = ()  # and those that never do
    only: tuple[str, ...] = ()  # if given, no other weather comes
    fog_percent: float = 0  # of its visits; in a place with none, a fog lifts
    night_sky: tuple[str, ...] = ()  # for a place where it is always night, from the horizon up

    def admits(self, weather: str) -> bool:
        return weather in self.only if self.only else weather not in self.bars
