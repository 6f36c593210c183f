"""Brings spells of weather, and keeps `world.weather`, `world.wind` and `world.moon`."""

from bytefall.world.acts import tween, wait
from bytefall.world.things import Script, Thing
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import slug


def direct(director: Thing) -> Script:
    world = director.world
    while True:
        wished = [row for row in WEATHERS.values() if slug(row.name) == world.wishes.get("weather")]
        if not wished:
            yield from wait(world.dice.uniform(60, 240))
        due = wished or [row for row in WEATHERS.values() if world.when.quarter in row.quarters]
        if due:
            row = world.dice.choice(due)
            world.weather = row.name
            spell = world.start(row.name, row.script)
            spell.alpha = 0
            yield from tween(spell, 4, alpha=1)
            yield from wait(120)
            yield from tween(spell, 4, alpha=0)
            spell.leave()
            world.weather = ""
