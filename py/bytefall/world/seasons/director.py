"""Keeps `world.seasons`."""

from bytefall.world.acts import wait
from bytefall.world.seasons.table import SEASONS
from bytefall.world.things import Script, Thing
from bytefall.world.world import slug


def direct(director: Thing) -> Script:
    world = director.world
    while True:
        rows = SEASONS.values()
        wished = [row for row in rows if slug(row.name) == world.wishes.get("season")]
        world.seasons = wished or [row for row in rows if row.holds_on(world.when.date)]
        yield from wait(1)
