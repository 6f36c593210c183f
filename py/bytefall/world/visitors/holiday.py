"""The turkey, the penguin, the reindeer and the dreidel."""

from typing import Final

from bytefall.world.acts import alongside, edge, forever, hop, wait, walk, walk_off
from bytefall.world.marks import Burst, Stamp, Z
from bytefall.world.seasons.paints import PAINTS, halo
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import enter, spot, when_poked
from bytefall.world.visitors.sprites import holiday as sprites

RED_NOSE_PERCENT: Final = 25
_SPIN: Final = 26  # pixels a second


def turkey(thing: Thing) -> Script:
    world = thing.world
    enter(thing, sprites.TURKEY)
    when_poked(thing, _gobble)
    world.count("turkeys")
    yield from walk(thing, spot(world), 13)
    for _ in range(world.dice.between(5, 8)):
        thing.look = sprites.TURKEY_PECKING
        yield from wait(0.3)
        thing.look = sprites.TURKEY[:1]
        yield from wait(world.dice.uniform(0.2, 0.8))
    thing.look = sprites.TURKEY
    yield from walk_off(thing, 13)


def _gobble(thing: Thing) -> Script:
    thing.look, thing.fps = sprites.TURKEY, 10
    thing.say("GOBBLE GOBBLE!", 2)
    feathers = PAINTS["O"], PAINTS["n"], PAINTS["e"]
    thing.world.burst(Burst(Z.NEAR, feathers, thing.x, 10, gravity=14, seconds=1.4, speed=18))
    yield from hop(thing, 8, 0.5)
    yield from walk_off(thing, 55)


def penguin(thing: Thing) -> Script:
    enter(thing, sprites.PENGUIN, 3.3)
    when_poked(thing, _belly_slide)
    yield from walk_off(thing, 10)


def _belly_slide(thing: Thing) -> Script:
    world = thing.world
    thing.say("SQUAWK!")
    world.count("belly slides")
    yield from hop(thing, 7, 0.5, forward=8)
    thing.look = sprites.PENGUIN_SLIDING
    for _ in walk_off(thing, 65):
        if world.ticks % 2:
            world.burst(Burst(Z.NEAR, (PAINTS["w"], PAINTS["c"]), thing.x, 1, 7, speed=16))
        yield


def reindeer(thing: Thing) -> Script:
    red_nosed = thing.world.dice.percent(RED_NOSE_PERCENT)
    enter(thing, sprites.RED_NOSED if red_nosed else sprites.REINDEER)
    when_poked(thing, _prance)
    if red_nosed:
        thing.world.count("red noses")
    yield from alongside(walk_off(thing, 22), forever(lambda: _light_nose(thing)))


def _light_nose(thing: Thing) -> None:
    if thing.look is sprites.RED_NOSED:
        glow = Stamp(Z.GLOW, halo("r", 6), thing.x + thing.facing * 12, thing.y + 7, blend="add")
        thing.marks = (glow, glow)


def _prance(thing: Thing) -> Script:
    thing.say("SNORT!")
    breath = Burst(Z.NEAR, (PAINTS["w"],), thing.x + thing.facing * 15, 12, speed=9, gravity=-12)
    thing.world.burst(breath)
    yield from wait(0.5)
    while (thing.x - edge(thing, thing.facing)) * thing.facing < 0:
        yield from alongside(hop(thing, 9, 0.6, forward=28), forever(lambda: _light_nose(thing)))


def dreidel(thing: Thing) -> Script:
    enter(thing, sprites.DREIDEL_SPINNING, 10)
    yield from walk(thing, spot(thing.world), _SPIN)
    yield from _land(thing)


def _land(thing: Thing, last: str = "") -> Script:
    world = thing.world
    thing.look = sprites.DREIDEL_SPINNING
    for fps, reach in ((10, 1), (10, 2), (5, 3), (3.3, 3)):
        thing.fps = fps
        for way in (1, -1):
            for _ in range(reach):
                thing.x += way
                yield
    letter = world.dice.choice([each for each in sprites.DREIDEL_LYING if each != last])
    way, thing.facing = thing.facing, 1  # a letter is never mirrored
    thing.look = sprites.DREIDEL_LYING[letter]
    thing.say(f"{letter}!", 3)
    if letter == "GIMEL":
        world.count("gimels")
        world.burst(Burst(Z.NEAR, (PAINTS["y"], PAINTS["Y"]), thing.x, 8, size=2, seconds=1))
    yield from hop(thing, 2, 0.3)
    when_poked(thing, lambda _: _land(thing, letter))
    yield from wait(5)
    thing.look, thing.fps, thing.on_poke = sprites.DREIDEL_SPINNING, 10, None
    yield from walk_off(thing, _SPIN, way)
