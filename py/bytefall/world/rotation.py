"""Wishes for variety: `scene=often`, `weather=often`, and a time of year, as `weather=winter`."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.world.acts import forever, until, wait
from bytefall.world.scenes.table import SCENES
from bytefall.world.things import Script, Thing
from bytefall.world.weather.forecast import welcome
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World, slug

TURN_SECONDS: Final = 45


class _Turn(str):
    """A name that stands in for such a wish. Any other value means that the wish has changed."""


def direct(director: Thing) -> Script:
    director.world.start("director", partial(_rotate, "scene", _scenes))
    director.world.start("director", partial(_rotate, "weather", _weathers))
    return forever()


def _scenes(world: World, asked: str) -> list[str]:
    quarter = world.when.quarter if asked == "often" else None
    return [name for name, row in SCENES.items() if quarter in row.quarters]


def _weathers(world: World, asked: str) -> list[str]:
    quarter = world.when.quarter if asked == "often" else asked
    rows = (row for row in WEATHERS.values() if quarter in row.quarters)
    return [row.name for row in rows if welcome(world, row)]


def _rotate(wish: str, choices: Callable[[World, str], list[str]], keeper: Thing) -> Script:
    world, asked = keeper.world, ""

    def changed() -> bool:
        return not isinstance(world.wishes.get(wish), _Turn)

    while True:
        asked = world.wishes.get(wish, "") if changed() else asked
        names = map(slug, choices(world, asked) if asked else ())
        if fresh := [name for name in names if name != world.wishes[wish]]:
            world.wishes[wish] = _Turn(world.dice.choice(fresh))
            yield from until(changed, wait(TURN_SECONDS))
        yield from wait(1)
