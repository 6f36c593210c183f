"""A world with everything in it."""

from collections.abc import Mapping
from typing import Final

from bytefall.kit.calendar import Moment
from bytefall.world import rotation
from bytefall.world.bots import crew
from bytefall.world.scenes import director as scenes
from bytefall.world.seasons import director as seasons
from bytefall.world.visitors import director as visitors
from bytefall.world.weather import director as weather
from bytefall.world.world import World

# Each runs for ever, and may rely on those before it having had their tick.
_DIRECTORS: Final = (rotation, seasons, scenes, weather, visitors, crew)


def new_world(seed: str, now: Moment, wishes: Mapping[str, str] | None = None) -> World:
    world = World(seed, now, wishes)
    for director in _DIRECTORS:
        world.start("director", director.direct)
    return world
