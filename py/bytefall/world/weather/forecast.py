"""Which weather may come, and how likely each is."""

from typing import Final

from bytefall.world.scenes.table import SCENES
from bytefall.world.weather.almanac import lean_on, light_at, moon_name
from bytefall.world.weather.rows import Weather
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World, slug

_LEANING: Final = 3  # times as likely, on its kind of day
_SUITED: Final = 4  # and in a place that it suits
_BY_SLUG: Final = {slug(name): row for name, row in WEATHERS.items()}


def wished(world: World) -> Weather | None:
    row = _BY_SLUG.get(world.wishes.get("weather", ""))
    return row if row and welcome(world, row) else None


def welcome(world: World, row: Weather) -> bool:
    """Whether the place has such weather at all. Not even a wish overrules this."""
    scene = SCENES.get(world.scene)
    return not scene or scene.admits(row.name)


def timely(world: World, row: Weather) -> bool:
    when, scene = world.when, SCENES.get(world.scene)
    light = "night" if scene and scene.night_sky else light_at(when)
    in_season = when.quarter in row.quarters and row.by_month.get(when.date.month, 1) > 0
    return in_season and light in row.lights and when.hour < row.until_hour


def odds(world: World) -> list[tuple[Weather, float]]:
    scene, lean = SCENES.get(world.scene), lean_on(world.when.day)
    moonless = moon_name(world.when) == "NEW MOON"
    found = []
    for row in WEATHERS.values():
        weight = row.weight * row.by_month.get(world.when.date.month, 1)
        weight *= _LEANING if row.lean == lean else 1
        weight *= _SUITED if scene and row.name in scene.suits else 1
        possible = timely(world, row) and welcome(world, row)
        if weight and possible and not (moonless and row.name == "MOON"):
            found.append((row, weight))
    return found


def rainbow_may_follow(world: World, last: Weather) -> bool:
    rainbow = WEATHERS["RAINBOW"]
    eerie = world.in_season("HALLOWEEN") or "haunted" in world.conditions
    return last.falls == "rain" and not eerie and timely(world, rainbow) and welcome(world, rainbow)
