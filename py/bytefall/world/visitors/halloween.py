"""The spider, the gremlin and the headless horseman."""

from math import sin
from typing import Final

from bytefall.world.acts import alongside, hop, over, shake, tween, wait, walk, walk_off
from bytefall.world.marks import Burst, Line, Stamp, Z
from bytefall.world.seasons.paints import PAINTS, halo
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import (
    JUMP,
    calling,
    enter,
    free_bots,
    frightening,
    meet_monster,
    spot,
    startle,
    when_poked,
)
from bytefall.world.visitors.sprites.monsters import GREMLIN, HORSEMAN
from bytefall.world.visitors.sprites.wings import SPIDER

_SILK: Final = PAINTS["s"] + "99"
_EMBERS: Final = (PAINTS["y"], PAINTS["o"], PAINTS["r"])
_SCURRY: Final = 46
_GALLOP: Final = 52


def spider(thing: Thing) -> Script:
    world = thing.world
    thing.look, thing.x, thing.y, thing.z = SPIDER, spot(world), world.height, Z.NEAR
    when_poked(thing, _scurry_up)
    meet_monster(world, thing.name)
    yield from alongside(_dangle(thing), _silk(thing))


def _dangle(thing: Thing) -> Script:
    world, x = thing.world, thing.x
    yield from tween(thing, 3.5, y=world.dice.uniform(16, 26))
    for share in over(6):
        thing.x = x + 3 * sin(share * 14) * (1 - share)
        yield
    yield from tween(thing, 3, y=world.height)


def _silk(thing: Thing) -> Script:
    anchor = thing.x
    while True:
        top = thing.world.height
        thing.alpha = min(1, max(0, (top - thing.y) / 12))
        thread = (thing.x, thing.y + 10), (anchor, max(top, thing.y + 10))
        thing.marks = (Line(thing.z, _SILK, thread, thing.alpha, 0.5),)
        yield


def _scurry_up(thing: Thing) -> Script:
    thing.fps = 10
    startle(thing)
    yield from alongside(tween(thing, 0.9, y=thing.world.height), _silk(thing))


def gremlin(thing: Thing) -> Script:
    world = thing.world
    enter(thing, GREMLIN, 10)
    when_poked(thing, _screech)
    for bot in world.dice.shuffled(free_bots(world))[:3]:
        for _ in range(2):  # the second dash makes up for a bot that has walked on
            behind = bot.x - 15 if bot.x > thing.x else bot.x + 15
            yield from walk(thing, behind, _SCURRY)
        thing.turn_to(bot.x)
        if abs(bot.x - thing.x) < 30:
            bot.react(JUMP, toward=thing.x)
        thing.say("hehehe")
        for _ in range(3):
            yield from hop(thing, 3, 0.3)
        yield from wait(0.5)
    yield from walk_off(thing, _SCURRY)


def _screech(thing: Thing) -> Script:
    thing.say("SKREE!")
    thing.y = 0
    yield from hop(thing, 9)
    yield from walk_off(thing, 2 * _SCURRY)


def horseman(thing: Thing) -> Script:
    enter(thing, HORSEMAN)
    when_poked(thing, _rein_in)
    laughter = calling(thing, "HAHAHA!", every=1.6)
    yield from alongside(walk_off(thing, _GALLOP), _blaze(thing), laughter, frightening(thing, 40))


def _rein_in(thing: Thing) -> Script:
    thing.say("HAHAHAHA!", 2)
    startle(thing, 70)
    for act in (hop(thing, 9, 0.6), shake(thing), walk_off(thing, 1.5 * _GALLOP)):
        yield from alongside(act, _blaze(thing))


def _blaze(thing: Thing) -> Script:
    """The lantern's light, and the embers that it leaves behind."""
    world = thing.world
    while True:
        x, y = thing.x + thing.facing * 5, thing.y + 24
        thing.marks = (Stamp(Z.GLOW, halo("o", 12), x, y - 12),)
        if world.ticks % 2 == 0:
            world.burst(Burst(Z.GLOW, _EMBERS, x, y + 3, 4, speed=8, gravity=-25))
        yield
