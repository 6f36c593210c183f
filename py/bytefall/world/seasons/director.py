"""Keeps `world.seasons`, and starts what goes with them."""

from datetime import date

from bytefall.world.acts import wait
from bytefall.world.seasons import new_year, winter
from bytefall.world.seasons.rows import Season
from bytefall.world.seasons.table import SEASONS
from bytefall.world.things import Script, Thing
from bytefall.world.world import slug


def seasons_on(day: date, wish: str = "") -> list[Season]:
    if wish == "off":
        return []
    for wished in SEASONS.values():
        if slug(wished.name) == wish:
            return [row for row in SEASONS.values() if row.name in (wished.name, wished.brings)]
    return [row for row in SEASONS.values() if row.holds_on(day)]


def direct(director: Thing) -> Script:
    world = director.world
    world.entrances["skates"] = winter.SKATING
    world.start("director", new_year.direct)
    while True:
        world.seasons = seasons_on(world.when.date, world.wishes.get("season", ""))
        director.marks = winter.SNOW if winter.is_icy(world) else ()
        yield from wait(1)
