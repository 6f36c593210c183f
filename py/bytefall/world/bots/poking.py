"""What a poke does to a bot."""

from functools import partial
from typing import Final

from bytefall.world.acts import shake, wait
from bytefall.world.bots.bot import RUN, Bot, Reaction
from bytefall.world.bots.meeting import startle
from bytefall.world.marks import Burst, Z
from bytefall.world.things import Script

BOLT_PERCENT: Final = 40
STOMP_PERCENT: Final = 35
_TEMPER_A_POKE: Final = 0.13
_DUST: Final = ("#b8ab8f", "#8a8270")


def poke(bot: Bot) -> None:
    world = bot.world
    if bot.partner:
        world.count("chats interrupted")
    calm_response = _bolt if world.dice.percent(BOLT_PERCENT) else _take_offence
    response = _snap if bot.mad else calm_response
    _mind_it(bot)
    bot.interrupt(response(bot))
    bot.engaged = True
    if response is _snap:  # or a quick finger would start it over for ever
        bot.on_poke = partial(_mind_it, bot)


def _mind_it(bot: Bot) -> None:
    bot.world.count("pokes")
    bot.needs.nudge(temper=_TEMPER_A_POKE)


def _bolt(bot: Bot) -> Script:
    bot.world.count("bots scared off")
    startle(bot)
    yield from bot.reacting(Reaction("scared", "!", "bolt"))


def _take_offence(bot: Bot) -> Script:
    yield from bot.reacting(Reaction("annoyed", "grr" if bot.mad else "hey!", seconds=0.7))
    bot.world.burst(Burst(Z.NEAR, _DUST, bot.x, 9, specks=14, speed=28, gravity=8))
    yield from shake(bot)
    bot.world.collect("eyebrows", bot.name)
    yield from bot.reacting(Reaction("skeptic"))


def _snap(bot: Bot) -> Script:
    bot.say("grr")
    yield from shake(bot)
    yield from bot.reacting(Reaction("snarl", seconds=0.4))
    bot.world.count("snaps")
    for words in ("SNAP!", "CHOMP!", "SNAP!"):
        bot.face, bot.legs, bot.y = "snap", "stride", 4
        yield
        bot.face, bot.y = "snarl", 1
        bot.say(words, 0.4)
        yield
        bot.legs, bot.y = "stand", 0
        yield from wait(0.2)
    bot.face = bot.legs = None
    if bot.world.dice.percent(STOMP_PERCENT):
        yield from bot.going(RUN * 0.7, bot.nearer_side)
    else:
        yield from wait(1.2)
