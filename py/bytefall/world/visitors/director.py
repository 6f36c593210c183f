"""Sends one visit at a time: a virus, a fog, or a visitor of the season."""

from itertools import cycle
from typing import Final

from bytefall.world.acts import wait, wait_until
from bytefall.world.things import Script, Thing
from bytefall.world.visitors import fog
from bytefall.world.visitors.conduct import until_all_gone
from bytefall.world.visitors.props import PUSHING
from bytefall.world.visitors.rows import Visitor
from bytefall.world.visitors.table import VIRUSES, VISITORS
from bytefall.world.world import World, slug

GAP_SECONDS: Final = (20, 45)
VIRUS_PERCENT: Final = 6
_FOG_PERCENT: Final = {"HALLOWEEN": 45, "NOVEMBER": 15, "WINTER": 6}
_FOG_PERCENT_OTHERWISE: Final = 2


def direct(director: Thing) -> Script:
    world = director.world
    world.entrances["prop"] = PUSHING
    wished = [row for row in VISITORS.values() if slug(row.name) == world.wishes.get("visitor")]
    queue = cycle(wished or (VIRUSES if world.wishes.get("virus") == "1" else ()))
    while True:
        row = next(queue, None)
        fog_wished = world.wishes.get("fog") in ("1", "blood") and _clear(world)
        yield from wait(1 if row or fog_wished else world.dice.uniform(*GAP_SECONDS))
        yield from wait_until(lambda: "foggy" not in world.conditions)
        if _clear(world) and (fog_wished or (not row and world.dice.percent(_fog_percent(world)))):
            fog.roll_in(world)
        elif row := row or _due(world):
            yield from until_all_gone([world.start(row.name, row.script)])


def _clear(world: World) -> bool:
    return not (world.scene or world.named("fog"))


def _fog_percent(world: World) -> float:
    if world.venue == "byterrium":
        return 0
    return max([_FOG_PERCENT_OTHERWISE, *(_FOG_PERCENT.get(row.name, 0) for row in world.seasons)])


def _due(world: World) -> Visitor | None:
    if world.dice.percent(VIRUS_PERCENT):
        return world.dice.choice(VIRUSES)
    rows = [row for row in VISITORS.values() if any(map(world.in_season, row.seasons))]
    return world.dice.weighted((row, row.weight) for row in rows) if rows else None
