"""Brings scenes, and keeps `world.scene`. A wished scene comes at once and stays."""

from bytefall.world.acts import wait_until
from bytefall.world.scenes.table import SCENES
from bytefall.world.things import Script, Thing
from bytefall.world.world import slug


def direct(director: Thing) -> Script:
    world = director.world
    by_slug = {slug(name): row for name, row in SCENES.items()}
    while True:
        yield from wait_until(lambda: world.wishes.get("scene") in by_slug)
        row = by_slug[world.wishes["scene"]]
        world.scene = row.name
        place = world.start(row.name, row.script)
        yield from wait_until(lambda: world.wishes.get("scene") != slug(world.scene))
        place.leave()
        world.scene = ""
