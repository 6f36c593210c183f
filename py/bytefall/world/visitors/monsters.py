"""The five monsters that cross the lane, or come out of October's fog."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import Final, NamedTuple

from bytefall.world.acts import alongside, hop, shake, tween, wait, walk, walk_off
from bytefall.world.marks import Burst, Z
from bytefall.world.seasons.paints import PAINTS, Frames
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import (
    enter,
    frightening,
    holding_still,
    meet_monster,
    startle,
    when_poked,
)
from bytefall.world.visitors.flocks import loose_bats
from bytefall.world.visitors.sprites import monsters as sprites

_WATER: Final = (PAINTS["c"], PAINTS["b"])
_DUST: Final = (PAINTS["S"], PAINTS["E"])


class Monster(NamedTuple):
    name: str
    look: Frames
    speed: float
    fps: float
    poked: Callable[[Thing], Script]
    manner: Callable[[Thing], object] = lambda _: None  # at each tick of its walk


def _lumber(monster: Thing) -> None:
    monster.y = int(monster.art is monster.look[-1])


def _drip(creature: Thing) -> None:
    world = creature.world
    _lumber(creature)
    if world.ticks % 5 == 0:
        x = creature.x + world.dice.uniform(-8, 8)
        world.burst(Burst(Z.VISITORS + 1, _WATER, x, 9, specks=2, speed=3, seconds=0.7))


def _float(ghost: Thing) -> None:
    ghost.y = 9 + 4 * sin(ghost.world.time * 2)
    ghost.alpha = min(ghost.alpha, 0.75)


def _roar(monster: Thing) -> Script:
    monster.say("RAAARGH!", 2)
    for stomp in range(3):
        yield from hop(monster, 4)
        monster.world.burst(Burst(Z.NEAR, _DUST, monster.x, 1, speed=24))
        if stomp == 0:
            startle(monster)
        yield from wait(0.2)
    yield from go_on(monster)


def _groan(mummy: Thing) -> Script:
    mummy.say("MMMRRGH...", 2.5)
    yield from holding_still(mummy, shake(mummy, 1.2))
    yield from go_on(mummy, pace=0.6)


def _splash(creature: Thing) -> Script:
    creature.say("BLUB!")
    for _ in range(2):
        yield from hop(creature, 6, 0.5)
        creature.world.burst(Burst(Z.NEAR, _WATER, creature.x, 4, specks=30, speed=45, gravity=70))
    yield from go_on(creature)


def _turn_into_bats(vampire: Thing) -> Script:
    vampire.say("HSSSS!", 1)
    yield from shake(vampire, 0.8)
    vampire.world.burst(Burst(Z.NEAR, (PAINTS["P"], PAINTS["d"]), vampire.x, 12, 24, gravity=-20))
    loose_bats(vampire.world, vampire.x, 12, count=3)
    yield from tween(vampire, 0.4, dissolve=1)


def _boo(ghost: Thing) -> Script:
    ghost.say("BOO!")
    ghost.alpha = 1
    startle(ghost)
    yield from shake(ghost)
    yield from tween(ghost, 1.5, alpha=0, y=ghost.y + 12)


MONSTERS: Final = {
    row.name: row
    for row in (
        Monster("FRANKENSTEIN'S MONSTER", sprites.FRANKENSTEIN, 10, 2.5, _roar, _lumber),
        Monster("MUMMY", sprites.MUMMY, 9, 2.5, _groan),
        Monster("CREATURE", sprites.CREATURE, 11, 3.3, _splash, _drip),
        Monster("NOSFERATU", sprites.NOSFERATU, 14, 2.5, _turn_into_bats),
        Monster("GHOST", sprites.GHOST, 13, 3.3, _boo, _float),
    )
}


def embody(thing: Thing) -> None:
    """Makes a thing the monster that it is named after."""
    row = MONSTERS[thing.name]
    enter(thing, row.look, row.fps)
    when_poked(thing, row.poked)
    meet_monster(thing.world, row.name)


def visit(monster: Thing) -> Script:
    embody(monster)
    yield from go_on(monster)


def go_on(monster: Thing, pace: float = 1) -> Script:
    row = MONSTERS[monster.name]
    monster.fps, monster.alpha = row.fps * pace, 1
    for _ in alongside(walk_off(monster, row.speed * pace), frightening(monster, 45)):
        row.manner(monster)
        yield
        if monster.on_poke is None and monster.world.ticks % 20 == 0:
            when_poked(monster, row.poked)


def out_of_the_fog(monster: Thing) -> Script:
    """It fades in near one side, crosses, and fades away before the other."""
    world, row = monster.world, MONSTERS[monster.name]
    embody(monster)
    across = monster.facing * min(world.width * 0.32, 110)
    monster.x, monster.alpha = world.width / 2 - across, 0
    fading = partial(tween, monster, 2.5)
    stages = (
        fading(alpha=1),
        walk(monster, world.width / 2 + across, row.speed),
        fading(alpha=0),
    )
    frights = frightening(monster, bolt_percent=70)
    for stage in stages:
        for _ in alongside(stage, frights):
            row.manner(monster)
            yield
