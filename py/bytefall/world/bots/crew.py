"""Who is in the lane."""

from bytefall.world.acts import forever, offstage
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import INKS
from bytefall.world.things import Script, Thing


def direct(director: Thing) -> Script:
    world = director.world
    for name in INKS:
        bot = Bot(world, name)
        world.bots.append(world.add(bot, iter(())))
        offstage(bot)
        for season in world.seasons:
            costumes = [each for each in season.costumes if each.wearer in ("", name)]
            if costumes:
                bot.gear["costume"] = world.dice.choice(costumes).gear
        for habit in world.entrances.values():
            if not bot.engaged and world.dice.percent(habit.chance(bot)):
                bot.engage(habit.script(bot))
    yield from forever()
