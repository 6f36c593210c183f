"""The viruses, which come all year and which a poke deletes."""

from typing import Final

from bytefall.world.acts import alongside, over, shake, tween, wait, walk, walk_off
from bytefall.world.bots.bot import STROLL
from bytefall.world.bots.figure import HEIGHT, INKS, WIDTH, Pose, figure
from bytefall.world.marks import Burst, Z
from bytefall.world.seasons.paints import PAINTS, Frames
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import (
    enter,
    frightening,
    holding_still,
    spot,
    startle,
    until_all_gone,
    when_poked,
)
from bytefall.world.visitors.sprites.viruses import WOODEN_HORSE

_GLITCHES: Final = ("0xBAD", ">:)", "hehe")
_DECAY_STEPS: Final = 5


def virus(look: Frames, speed: float, thing: Thing) -> Script:
    enter(thing, look, 5 if speed < 30 else 10)
    thing.ink = PAINTS["m"]
    when_poked(thing, _deleted)
    yield from _turn_up(thing)
    yield from alongside(_scuttle(thing, speed), frightening(thing))


def _turn_up(thing: Thing) -> Script:
    """From the side where it stands, or out of thin air."""
    if thing.world.dice.percent(50):
        thing.x, thing.dissolve = spot(thing.world), 1
        yield from tween(thing, 0.8, dissolve=0)


def _scuttle(thing: Thing, speed: float) -> Script:
    dice = thing.world.dice
    for _ in range(dice.between(3, 5)):
        yield from walk(thing, _next_spot(thing), speed)
        if dice.percent(60):
            thing.say(dice.choice(_GLITCHES))
            thing.x += thing.facing * 5
            thing.dissolve = 0.3
            yield from shake(thing, 0.4, reach=2)
            thing.dissolve = 0
        yield from holding_still(thing, wait(dice.uniform(0.5, 1.5)))
    yield from walk_off(thing, speed)


def _next_spot(thing: Thing) -> float:
    return min(max(spot(thing.world), thing.x - 90), thing.x + 90)


def _deleted(thing: Thing) -> Script:
    world = thing.world
    thing.fps, thing.dissolve, thing.ink = 0, 0, PAINTS["r"]
    thing.say("DELETED", 1.2)
    if world.dice.percent(50):
        world.burst(Burst(Z.NEAR, (PAINTS["w"],), thing.x, thing.size[1] / 2, size=0.5))
        yield from tween(thing, 1, scatter=1)
        return
    for share in over(_DECAY_STEPS / 10):
        thing.dissolve = share
        yield from wait(0.3)


class _Impostor(Thing):
    @property
    def size(self) -> tuple[float, float]:
        """A bot's art is larger than the bot."""
        return super().size if self.look is WOODEN_HORSE else (WIDTH, HEIGHT)


def trojan(visit: Thing) -> Script:
    impostor = _Impostor(visit.world, "impostor")
    yield from until_all_gone([visit.world.add(impostor, _pass_for_a_bot(impostor))])


def _pass_for_a_bot(thing: Thing) -> Script:
    dice = thing.world.dice
    name = dice.choice(list(INKS))
    walking = (
        figure(name, Pose(legs="stride", gaze=1, nod=1)),
        figure(name, Pose("normal", "pass", 1)),
    )
    enter(thing, walking)
    when_poked(thing, _unmasked)
    yield from _turn_up(thing)
    for _ in range(dice.between(2, 4)):
        yield from walk(thing, _next_spot(thing), STROLL)
        thing.look = (figure(name, Pose()),)
        yield from wait(dice.uniform(1.5, 3))
        thing.look = walking
    yield from walk_off(thing, STROLL)


def _unmasked(thing: Thing) -> Script:
    yield from tween(thing, 0.5, dissolve=1)
    thing.look, thing.ink = WOODEN_HORSE, PAINTS["m"]
    yield from tween(thing, 0.5, dissolve=0)
    when_poked(thing, _deleted)
    thing.say("HEHE")
    startle(thing)
    yield from shake(thing, 1.2)
    yield from walk_off(thing, 50, 1 if thing.x < thing.world.width / 2 else -1)
