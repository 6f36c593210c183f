"""A fog from first to last, the haunted forest's long stay, and what comes out of them."""

from functools import partial
from math import sin
from typing import Final

from bytefall.world.acts import alongside, forever, in_turn, over, tween, until, wait, walk
from bytefall.world.marks import Stamp, Z
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.paints import drawn, halo, repainted
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.visitors import monsters
from bytefall.world.visitors.conduct import (
    BOLT,
    MOAN,
    calling,
    frightening,
    spot,
    until_all_gone,
    when_poked,
)
from bytefall.world.visitors.mist import Backdrop, Mist
from bytefall.world.visitors.sprites.monsters import WANDERER
from bytefall.world.world import World

LIGHT_MIST_SECONDS: Final = 120
MONSTER_PERCENT: Final = 60
BLOOD_PERCENT: Final = 15  # of the forest's swells
_WANDERER_PERCENT: Final = {"NOVEMBER": 50, "WINTER": 25}
_LIGHT: Final = 0.3
_RED_EYED: Final = repainted(WANDERER, c="r")
_EYES: Final = tuple(repainted((drawn("yy...yy .yy.yy."),), y=paint) for paint in "yrg")
_SHUT_EYES: Final = (drawn("....... ......."),)


def is_welcome(world: World) -> bool:
    return not world.scene or SCENES[world.scene].fog_percent > 0


def roll_in(world: World) -> Mist:
    world.conditions.add("foggy")
    mist = Mist(world, _backdrop(world))
    stay = _haunt(mist) if mist.backdrop == "forest" else _pass_over(mist)
    return world.add(mist, _until_lifted(mist, stay))


def _backdrop(world: World) -> Backdrop:
    if world.scene:
        return "none"
    if world.in_season("HALLOWEEN"):
        return "forest"
    late = world.in_season("NOVEMBER") or world.when.quarter == "winter"
    return "woods" if late or world.in_season("WINTER") else "none"


def _until_lifted(mist: Mist, stay: Script) -> Script:
    """It lifts early when the scene changes, and the forest goes with October."""
    world, haunted = mist.world, mist.backdrop == "forest"
    scene = world.scene
    if haunted:
        world.conditions.add("haunted")
    yield from until(
        lambda: world.scene != scene or (haunted and not world.in_season("HALLOWEEN")),
        in_turn(mist.plant(), tween(mist, 9, reach=1), stay),
    )
    yield from tween(mist, 5, alpha=0, redness=0)
    world.conditions.difference_update(("foggy", "haunted"))


def _thin(mist: Mist) -> Script:
    yield from tween(mist, 6, thickness=_LIGHT, redness=0)
    mist.world.conditions.discard("foggy")


def _pass_over(mist: Mist) -> Script:
    world = mist.world
    chance = max((_WANDERER_PERCENT.get(season.name, 0) for season in world.seasons), default=0)
    if world.dice.percent(chance or _WANDERER_PERCENT["WINTER"] * (mist.backdrop == "woods")):
        yield from until_all_gone([world.start("fog wanderer", _wander)])
    else:
        yield from wait(20)
    yield from _thin(mist)
    yield from wait(20 if world.wishes.get("fog") else LIGHT_MIST_SECONDS)


def _haunt(mist: Mist) -> Script:
    world, dice = mist.world, mist.world.dice
    bloody = world.wishes.get("fog") == "blood"
    while True:
        if bloody:
            yield from tween(mist, 6, redness=1)
            comer = world.start("fog wanderer", _hunt)
        elif dice.percent(MONSTER_PERCENT):
            comer = world.start(dice.choice(list(monsters.MONSTERS)), monsters.out_of_the_fog)
        else:
            comer = world.start("fog wanderer", _wander)
        yield from until_all_gone([comer])
        yield from _thin(mist)
        for _ in range(dice.between(5, 9)):
            yield from _breathe(mist)
        world.conditions.add("foggy")
        yield from tween(mist, 5, thickness=1)
        bloody = dice.percent(BLOOD_PERCENT)


def _breathe(mist: Mist) -> Script:
    world = mist.world
    if world.dice.percent(70):
        x, look = spot(world), world.dice.choice(_EYES)
        for number in range(world.dice.between(1, 3)):
            eyes = Thing(world, "glowing eyes", look, x + 14 * number, z=Z.FAR + 5)
            world.add(eyes, _watch(eyes))
    for thickness in (_LIGHT + 0.2, _LIGHT):
        yield from tween(mist, 9, thickness=thickness)


def _watch(eyes: Thing) -> Script:
    world, opened = eyes.world, eyes.look
    eyes.y, eyes.alpha = world.dice.between(20, 34), 0
    when_poked(eyes, _shut)
    yield from tween(eyes, 1.5, alpha=1)
    for _ in range(world.dice.between(3, 5)):
        for _ in over(world.dice.uniform(1.5, 3)):
            for bot in world.bots_near(eyes.x)[:1]:
                eyes.x += max(-1, min(1, bot.x - eyes.x)) * TICK
            yield
        eyes.look = _SHUT_EYES
        yield from wait(0.2)
        eyes.look = opened
    yield from tween(eyes, 1.5, alpha=0)


def _shut(eyes: Thing) -> Script:
    return tween(eyes, 0.3, sunk=2)


def _take_shape(figure: Thing, x: float) -> Script:
    haunted = "haunted" in figure.world.conditions
    figure.look, figure.fps = _RED_EYED if haunted else WANDERER, 3.3
    figure.x, figure.alpha = x, 0
    when_poked(figure, lambda _: tween(figure, 0.2, alpha=0))
    return tween(figure, 2.5, alpha=0.9)


def _hover(figure: Thing) -> None:
    figure.y = 2 + 1.5 * sin(figure.world.time * 2)
    glow = halo("r" if figure.look is _RED_EYED else "c", 5)
    figure.marks = (Stamp(Z.GLOW, glow, figure.x, figure.y + 14, alpha=figure.alpha, blend="add"),)


def _wander(figure: Thing) -> Script:
    yield from alongside(_drift(figure), forever(partial(_hover, figure)))


def _drift(figure: Thing) -> Script:
    world = figure.world
    yield from _take_shape(figure, spot(world))
    company = [frightening(figure, bolt_percent=40)]
    if "haunted" in world.conditions:
        company.append(calling(figure, MOAN))
    for _ in range(3):
        x = min(max(spot(world), figure.x - 70), figure.x + 70)
        yield from alongside(in_turn(walk(figure, x, 11), wait(1.5)), *company)
    yield from tween(figure, 2.5, alpha=0)


def _hunt(figure: Thing) -> Script:
    yield from alongside(_chase(figure), forever(partial(_hover, figure)))


def _chase(figure: Thing) -> Script:
    world = figure.world
    yield from _take_shape(figure, spot(world))
    figure.say(MOAN, 3)
    for bot in world.bots_near(figure.x)[:1]:
        yield from walk(figure, (figure.x + bot.x) / 2, 24)
        if not bot.gone:
            bot.engage(bot.reacting(BOLT, toward=figure.x))
        figure.turn_to(bot.x)
    chase = walk(figure, figure.x + figure.facing * 60, 30)
    yield from alongside(chase, frightening(figure, bolt_percent=100))
    yield from tween(figure, 2, alpha=0)
