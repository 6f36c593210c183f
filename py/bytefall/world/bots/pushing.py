"""Shoving something heavy into the lane."""

from bytefall.world.acts import edge
from bytefall.world.bots.bot import Bot, Reaction
from bytefall.world.bots.figure import WIDTH
from bytefall.world.marks import Burst, Z
from bytefall.world.things import Script, Thing


def push_in(bot: Bot, load: Thing, x: float) -> Script:
    """From the side that the bot is on. If it is poked or startled, the load stays where it is."""
    world = bot.world
    way = bot.facing
    reach = way * (WIDTH + load.size[0]) / 2
    load.x = edge(load, -way)
    bot.x = load.x - reach
    bot.face = "hurt"
    bot.engaged = False
    for _ in bot.stroll(x - reach, pace=0.55):
        load.x = bot.x + reach
        if world.ticks % 9 == 0:
            world.burst(Burst(Z.BOTS, ("#9fdcff",), bot.x - way * 6, 16, specks=2, speed=14))
        yield
    yield from bot.reacting(Reaction("tired", "phew"))
