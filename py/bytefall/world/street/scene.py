"""The street as a scene: it is built, peopled and panned along, with a close-up now and then."""

from math import cos, pi
from typing import Final

from bytefall.world.acts import alongside, over, wait
from bytefall.world.dice import dice
from bytefall.world.layers import rehearse, showing
from bytefall.world.street import crowd, skyline
from bytefall.world.street.close_up import close_up
from bytefall.world.street.frontage import Frontage
from bytefall.world.street.plans import STREETS, laid_out
from bytefall.world.street.view import View
from bytefall.world.things import Script, Thing
from bytefall.world.world import slug

PAN_SPEED: Final = 7
_PAN_GAP_SECONDS: Final = (60, 120)
_CLOSE_UP_GAP_SECONDS: Final = (120, 240)
_LOWEST_FOR_A_CLOSE_UP: Final = 60  # in a lower lane the bot would be no larger than usual
_RESOLUTIONS: Final = {"2": 2, "3": 3, "4": 4}


def street(place: Thing) -> Script:
    world = place.world
    wished = [row for row in STREETS if slug(row.name) == world.wishes.get("street")]
    row = world.dice.choice(wished or STREETS)
    res = _RESOLUTIONS.get(world.wishes.get("res", "").removesuffix("x"), 3 if world.sharp else 2)
    layout = dice(world.seed, row.name)
    backdrops = []
    for paint in (skyline.towers, skyline.city):
        backdrops.append(paint(layout, res))
        rehearse(world, backdrops[-1].art)
        yield
    front = Frontage(row, laid_out(row, layout), res)
    yield from front.build(world)
    view = View(world, backdrops[0], backdrops[1], front)
    yield
    steps = range(0, front.length, crowd.LIGHT_STEP)
    view.light_along = [front.nearest_light(x).colour for x in steps]
    world.conditions.add("gloomy")
    try:
        yield from alongside(
            _operate_camera(place, view),
            showing(place, (view.frames,)),
            crowd.throng(place, view),
            crowd.traffic(place, view),
            crowd.noticing(place, view),
        )
    finally:
        world.conditions.discard("gloomy")


def _operate_camera(place: Thing, view: View) -> Script:
    """It pans or it cuts in, never both at once."""
    world = place.world
    pan_at = world.time + world.dice.uniform(*_PAN_GAP_SECONDS) / 2
    soon = world.wishes.get("closeup") == "1"
    cut_at = world.time + (5 if soon else world.dice.uniform(*_CLOSE_UP_GAP_SECONDS))
    while True:
        yield from wait(1)
        free = [bot for bot in world.bots if bot.free and 10 < bot.x < world.width - 10]
        asked = world.wishes.get("closeup") == "now"
        if (asked or world.time > cut_at) and free and world.height >= _LOWEST_FOR_A_CLOSE_UP:
            world.wishes.pop("closeup", None)
            yield from close_up(place, view, world.dice.choice(free))
            cut_at = world.time + world.dice.uniform(*_CLOSE_UP_GAP_SECONDS)
        elif world.time > pan_at:
            yield from _pan(place, view)
            pan_at = world.time + world.dice.uniform(*_PAN_GAP_SECONDS)


def _pan(place: Thing, view: View) -> Script:
    """To one end of the street, easing in and out. Everyone on it is carried along."""
    world, start = place.world, view.pan
    way = (-1 if start > 0 else 1) if start else world.dice.side()
    distance = way * view.farthest_pan - start
    for share in over(abs(distance) / PAN_SPEED):
        moved = start + distance * (1 - cos(share * pi)) / 2 - view.pan
        view.pan += moved
        for thing in world.things:
            if thing.look:
                thing.x -= moved * (thing.rate if isinstance(thing, crowd.Passer) else 1)
        yield
