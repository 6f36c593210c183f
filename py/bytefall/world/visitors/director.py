"""Sends one visit at a time."""

from bytefall.world.acts import wait
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.table import VISITORS
from bytefall.world.world import slug


def direct(director: Thing) -> Script:
    world = director.world
    while True:
        rows = VISITORS.values()
        wished = [row for row in rows if slug(row.name) == world.wishes.get("visitor")]
        yield from wait(1 if wished else world.dice.uniform(20, 45))
        due = wished or [row for row in rows if any(map(world.in_season, row.seasons))]
        if due:
            row = world.dice.choice(due)
            visitor = world.start(row.name, row.script)
            while not visitor.gone:
                yield
