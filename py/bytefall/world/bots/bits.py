"""A numbered bit from the game, which a bot now and then pushes in. In the end it decrypts."""

from functools import cache
from typing import Final

from bytefall.world.acts import tween, until, wait
from bytefall.world.art import Collage
from bytefall.world.bots.bot import Bot, Habit
from bytefall.world.bots.pushing import push_in
from bytefall.world.letters import lettering
from bytefall.world.marks import Z
from bytefall.world.things import Script, Thing

_INK: Final = "#39ff8f"
_SIDE: Final = 13
_STAY_SECONDS: Final = 45


@cache
def _block(number: int) -> Collage:
    art = Collage(_SIDE, _SIDE)
    art.box(_INK, 1, 0, _SIDE - 2, _SIDE)
    art.box(_INK, 0, 1, _SIDE, _SIDE - 2)
    art.box("#06140d", 1, 1, _SIDE - 2, _SIDE - 2)
    art.put(lettering(f"[{number}]", _INK), 2, 4)
    return art


def _chance(bot: Bot) -> float:
    world = bot.world
    in_the_way = any(thing.look and thing.z == Z.PROPS for thing in world.things)
    return 0 if in_the_way or world.conditions & {"pier", "foggy"} else 6


def _push(bot: Bot) -> Script:
    world = bot.world
    bit = Thing(world, "BIT", (_block(world.dice.between(1, 7)),), z=Z.PROPS)
    bit.on_poke = lambda: bit.do(_decrypt(bit))
    world.add(bit, _stand(bit))
    yield from until(
        lambda: bit.gone, push_in(bot, bit, world.width * world.dice.uniform(0.3, 0.7))
    )


def _stand(bit: Thing) -> Script:
    yield from until(lambda: "pier" in bit.world.conditions, wait(_STAY_SECONDS))
    yield from _decrypt(bit)


def _decrypt(bit: Thing) -> Script:
    bit.on_poke = None
    yield from tween(bit, 0.7, scatter=1)


BIT_HABIT: Final = Habit(_chance, _push)
