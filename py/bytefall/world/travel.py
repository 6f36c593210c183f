"""Taking the bots somewhere else."""

from bytefall.world.acts import tween, wait
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.routine import free_spot
from bytefall.world.things import Script
from bytefall.world.world import World


def travel(world: World, scene: str) -> None:
    if world.wishes.get("scene") != scene:
        world.wishes["scene"] = scene
        for bot in world.bots:
            bot.engage(_beam(bot))
            bot.on_poke = None


def _beam(bot: Bot) -> Script:
    yield from tween(bot, 0.7, dissolve=1)
    bot.x = bot.bound_for = free_spot(bot)
    bot.y = 0
    yield from wait(bot.world.dice.uniform(1.5, 2.5))
    yield from tween(bot, 0.7, dissolve=0)
