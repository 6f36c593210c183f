"""Brings scenes, and keeps `world.scene`. A wished scene comes at once and stays."""

from typing import Final

from bytefall.world.acts import tween, until, wait, wait_until
from bytefall.world.scenes.rows import Scene
from bytefall.world.scenes.table import SCENES
from bytefall.world.things import Script, Thing
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World, slug

STAY_SECONDS: Final = (600, 1200)
_FIRST_GAP_SECONDS: Final = (20, 300)
_GAP_SECONDS: Final = (180, 600)
_FADE_SECONDS: Final = 3
_WISHED_FADE_SECONDS: Final = 0.8
_BARE: Final = "the-grid"
_BY_SLUG: Final = {slug(name): row for name, row in SCENES.items()} | {
    "cyber": SCENES["CYBERPUNK STREET"]
}


def direct(director: Thing) -> Script:
    world = director.world
    gap = _FIRST_GAP_SECONDS
    while True:
        if not _wished(world):
            yield from until(lambda: _wished(world), wait(world.dice.uniform(*gap)))
        gap = _GAP_SECONDS
        if row := _wished(world):
            yield from _visit(world, row, _WISHED_FADE_SECONDS, _while_wished(world, row))
        elif possible := _possible(world):
            stay = until(lambda: _overruled(world), wait(world.dice.uniform(*STAY_SECONDS)))
            yield from _visit(world, world.dice.choice(possible), _FADE_SECONDS, stay)


def _wished(world: World) -> Scene | None:
    return _BY_SLUG.get(world.wishes.get("scene", ""))


def _while_wished(world: World, row: Scene) -> Script:
    return wait_until(lambda: _wished(world) is not row)


def _overruled(world: World) -> bool:
    murky = "foggy" in world.conditions or "haunted" in world.conditions
    return murky or bool(_wished(world)) or world.wishes.get("scene") == _BARE


def _possible(world: World) -> list[Scene]:
    if _overruled(world):
        return []
    held = [name for name in WEATHERS if slug(name) == world.wishes.get("weather")]
    in_season = [row for row in SCENES.values() if world.when.quarter in row.quarters]
    return [row for row in in_season if all(map(row.admits, held))]


def _visit(world: World, row: Scene, fade_seconds: float, stay: Script) -> Script:
    world.scene = row.name
    place = world.start(row.name, row.script)
    place.alpha = 0.01  # at 0 it would show no marks, by which to tell that it is painted
    yield from wait_until(lambda: place.marks)
    yield from tween(place, fade_seconds, alpha=1)
    yield from stay
    yield from tween(place, fade_seconds, alpha=0)
    place.leave()
    world.scene = ""
    yield  # for what stood in it to go, before the next place brings its own
    yield
