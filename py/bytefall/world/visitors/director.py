"""Sends one visit at a time: a virus, a fog, or a visitor of the season."""

from itertools import cycle
from typing import Final

from bytefall.world.acts import until, wait, wait_until
from bytefall.world.scenes.table import SCENES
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
_BY_SLUG: Final = {slug(name): row for name, row in VISITORS.items()}


def direct(director: Thing) -> Script:
    world = director.world
    world.entrances["prop"] = PUSHING
    viruses = cycle(VIRUSES)
    while True:
        if _has_wish(world):
            yield from wait(1)
        else:
            yield from until(lambda: _has_wish(world), wait(world.dice.uniform(*GAP_SECONDS)))
        row = _BY_SLUG.get(world.wishes.get("visitor", ""))
        row = row or (next(viruses) if world.wishes.get("virus") == "1" else None)
        fog_wished = _fog_wished(world)
        yield from wait_until(lambda: "foggy" not in world.conditions)
        if _clear(world) and (fog_wished or (not row and world.dice.percent(_fog_percent(world)))):
            fog.roll_in(world)
        elif row := row or _due(world):
            yield from until_all_gone([world.start(row.name, row.script)])


def _has_wish(world: World) -> bool:
    wishes = world.wishes
    return wishes.get("visitor") in _BY_SLUG or wishes.get("virus") == "1" or _fog_wished(world)


def _fog_wished(world: World) -> bool:
    return world.wishes.get("fog") in ("1", "blood") and _clear(world)


def _clear(world: World) -> bool:
    return fog.is_welcome(world) and not world.named("fog")


def _fog_percent(world: World) -> float:
    if world.scene:
        return SCENES[world.scene].fog_percent
    if world.venue == "byterrium":
        return 0
    return max([_FOG_PERCENT_OTHERWISE, *(_FOG_PERCENT.get(row.name, 0) for row in world.seasons)])


def _due(world: World) -> Visitor | None:
    if world.dice.percent(VIRUS_PERCENT):
        return world.dice.choice(VIRUSES)
    rows = [row for row in VISITORS.values() if any(map(world.in_season, row.seasons))]
    return world.dice.weighted((row, row.weight) for row in rows) if rows else None
