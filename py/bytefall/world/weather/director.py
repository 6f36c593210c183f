"""Brings spells of weather, and keeps `world.weather`, `wind`, `light` and `moon`."""

from typing import Final

from bytefall.world.acts import tween, wait
from bytefall.world.layers import Layer, showing
from bytefall.world.things import Script, Thing
from bytefall.world.weather import forecast, sky
from bytefall.world.weather.almanac import moon_name
from bytefall.world.weather.clouds import GREY, PURPLE, clouds, flickers
from bytefall.world.weather.rows import Weather
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World

_FIRST_GAP_SECONDS: Final = (8, 90)
_GAP_SECONDS: Final = (70, 260)
_SPELL_SECONDS: Final = (90, 220)
_FADE_SECONDS: Final = 4
_RAINBOW_PERCENT: Final = 40
_WITH_A_SCENE_PERCENT: Final = 50
_OVERCASTS: Final[dict[str, tuple[Layer, ...]]] = {
    "HALLOWEEN": (clouds(PURPLE), flickers("#e2c9ff", 5)),
    "NOVEMBER": (clouds(GREY),),
}
_OVERCAST_EVERY_SECONDS: Final = 600
_OVER_THE_FOREST_EVERY_SECONDS: Final = 30


def direct(director: Thing) -> Script:
    world = director.world
    world.start("almanac", _keep_almanac)
    world.start("sky", lambda thing: showing(thing, (sky.backdrop, sky.lights)))
    world.start("overcaster", _bring_overcasts)
    yield from _lull(world, world.dice.uniform(*_FIRST_GAP_SECONDS))
    while True:
        row = forecast.wished(world) or world.dice.weighted(forecast.odds(world))
        yield from _spell(world, row, world.dice.uniform(*_SPELL_SECONDS))
        rainbow = forecast.rainbow_may_follow(world, row) and not forecast.wished(world)
        if rainbow and world.dice.percent(_RAINBOW_PERCENT):
            yield from _spell(world, WEATHERS["RAINBOW"], _SPELL_SECONDS[0])
        yield from _lull(world, world.dice.uniform(*_GAP_SECONDS))


def _keep_almanac(keeper: Thing) -> Script:
    world = keeper.world
    while True:
        world.light = sky.light_in(world)
        world.moon = moon_name(world.when) if world.light == "night" else ""
        yield from wait(1)


def _lull(world: World, seconds: float) -> Script:
    """A wish cuts it short, and so may a new scene, which brings a spell of its own."""
    ends, scene = world.time + seconds, world.scene
    while world.time < ends and not forecast.wished(world):
        if world.scene != scene:
            scene = world.scene
            if scene and world.dice.percent(_WITH_A_SCENE_PERCENT):
                return
        yield from wait(1)


def _spell(world: World, row: Weather, seconds: float) -> Script:
    if not (world.named("overcast") or world.scene or "foggy" in world.conditions):
        world.wind = world.dice.side()  # only while nothing is seen to drift
    world.weather = row.name
    world.light = sky.light_in(world)
    spell = world.start(row.name, lambda thing: showing(thing, row.layers))
    spell.alpha = 0
    yield from tween(spell, _FADE_SECONDS, alpha=1)
    if row.collection:
        world.collect(row.collection, row.name)
    ends = world.time + seconds
    while _lasts(world, row, ends):
        yield from wait(1)
    yield from tween(spell, _FADE_SECONDS, alpha=0)
    spell.leave()
    world.weather = ""


def _lasts(world: World, row: Weather, ends: float) -> bool:
    if wish := forecast.wished(world):
        return wish is row
    return world.time < ends and forecast.welcome(world, row) and forecast.timely(world, row)


def _overcast_layers(world: World) -> tuple[Layer, ...]:
    return next((_OVERCASTS[each.name] for each in world.seasons if each.name in _OVERCASTS), ())


def _bring_overcasts(keeper: Thing) -> Script:
    """October's and November's cloud, which comes whatever the weather is doing."""
    world = keeper.world
    while True:
        yield from wait(10)
        haunted = "haunted" in world.conditions
        every = _OVER_THE_FOREST_EVERY_SECONDS if haunted else _OVERCAST_EVERY_SECONDS
        if _overcast_layers(world) and world.dice.percent(100 * 10 / every):
            yield from _overcast(world, _overcast_layers(world))


def _overcast(world: World, layers: tuple[Layer, ...]) -> Script:
    cover = world.start("overcast", lambda thing: showing(thing, layers))
    cover.alpha = 0
    yield from tween(cover, 2 * _FADE_SECONDS, alpha=1)
    ends = world.time + world.dice.uniform(*_SPELL_SECONDS)
    while _overcast_layers(world) is layers and (
        world.time < ends or "haunted" in world.conditions
    ):
        yield from wait(1)
    yield from tween(cover, 2 * _FADE_SECONDS, alpha=0)
    cover.leave()
