"""The sky behind a scene: the hour's colours, turned by the weather, with sun, moon and stars."""

from typing import Final

from bytefall.world.art import mixed
from bytefall.world.layers import Frames, eased, faded, sky_top
from bytefall.world.marks import Stamp, Wash, Z
from bytefall.world.scenes.table import SCENES
from bytefall.world.weather import almanac, heavens
from bytefall.world.weather.table import WEATHERS
from bytefall.world.when import Light
from bytefall.world.world import World

Colours = tuple[str, ...]

# From the horizon up.
_HOURS: Final[dict[Light, Colours]] = {
    "dawn": ("#ffe2a8", "#ffc09a", "#f29aa6", "#9a8cc8", "#5566ac"),
    "day": ("#d6f0f7", "#aadcf5", "#7cc0ee", "#559fe2", "#3c80d0"),
    "dusk": ("#ffd070", "#ff9a4d", "#e0606a", "#8a4590", "#3e3070"),
    "night": ("#2c3f70", "#203060", "#16224c", "#0f1738", "#0a0f28"),
}
_GLOOM: Final[dict[Light, float]] = {"dawn": 0.2, "day": 0, "dusk": 0.3, "night": 0.72}
_FADE_SECONDS: Final = 4
_MOON_PERCENT: Final = 40  # of the other clear night weathers, on the bare grid


def light_in(world: World) -> Light:
    scene, weather = SCENES.get(world.scene), WEATHERS.get(world.weather)
    if scene and scene.night_sky:
        return "night"
    light = almanac.light_at(world.when)
    return weather.lights[0] if weather and light not in weather.lights else light


def _colours(world: World) -> Colours:
    scene, weather = SCENES.get(world.scene), WEATHERS.get(world.weather)
    colours = (scene and scene.night_sky) or _HOURS[world.light]
    if not (weather and weather.cast):
        return colours
    cast = mixed(weather.cast.colour, "#0a0f28", _GLOOM[world.light])
    return tuple(mixed(colour, cast, weather.cast.share) for colour in colours)


def backdrop(world: World) -> Frames:
    shown = old = goal = _colours(world)
    share, strength = 1.0, 0.0
    while True:
        if world.ticks % 10 == 0 and (wanted := _colours(world)) != goal:
            old, goal, share = shown, wanted, 0
        if share < 1:
            share = eased(share, 1, _FADE_SECONDS if strength else 0.1)
            shown = tuple(mixed(was, to, share) for was, to in zip(old, goal, strict=True))
        weather = WEATHERS.get(world.weather)
        bare = 0.6 if weather and weather.own_sky else 0
        strength = eased(strength, 1 if world.scene else bare, _FADE_SECONDS / 2)
        open_top = world.venue != "byterrium"
        colours = (*shown[:-2], shown[-2] + "c0", shown[-1] + "00") if open_top else shown
        yield faded([Wash(Z.SKY, colours, top=sky_top(world))], strength)


def _moon(world: World) -> Stamp:
    art = heavens.moon(round(almanac.moon_age(world.when), 2), world.moon == "HARVEST MOON")
    return Stamp(Z.HEAVENS + 2, art, round(world.width * 0.76), max(4, sky_top(world) - 46))


def lights(world: World) -> Frames:
    sunlight = moonlight = starlight = 0.0
    sun, moon, spell, lucky = heavens.high_sun(world), _moon(world), "", False
    while True:
        scene, weather = SCENES.get(world.scene), WEATHERS.get(world.weather)
        if spell != world.weather:
            spell = world.weather
            lucky = spell == "MOON" or world.dice.percent(_MOON_PERCENT)
        if world.ticks % 10 == 2:
            sun, moon = heavens.high_sun(world), _moon(world)
        clear = weather.clear if weather else bool(scene)
        starry = clear and world.light == "night"
        moonlit = starry and (lucky or bool(scene)) and world.moon != "NEW MOON"
        sunlight = eased(sunlight, clear and world.light == "day", _FADE_SECONDS)
        moonlight = eased(moonlight, moonlit and not _another_moon(world), _FADE_SECONDS)
        starlight = eased(starlight, starry and not (scene and scene.night_sky), _FADE_SECONDS)
        stars = heavens.STARS._replace(bottom=14, top=sky_top(world) - 6)
        yield (*faded([stars], starlight), *faded([sun], sunlight), *faded([moon], moonlight))


def _another_moon(world: World) -> bool:
    """October's scares bring their own."""
    return "haunted" in world.conditions or bool(world.named("WEREWOLF"))
