"""Who is in the lane: it sends the bots in, dressed for the season, and keeps an eye on them."""

from functools import partial
from typing import Final

from bytefall.world.acts import offstage, tween, wait
from bytefall.world.bots.bits import BIT_HABIT
from bytefall.world.bots.bot import RUN, STROLL, Bot, Reaction
from bytefall.world.bots.figure import INKS
from bytefall.world.bots.meeting import startle
from bytefall.world.bots.pastimes import put_away_headphones, put_on_headphones
from bytefall.world.bots.poking import poke
from bytefall.world.bots.routine import free_spot, routine
from bytefall.world.things import Script, Thing
from bytefall.world.world import World

POP_PERCENT: Final = 10
RUN_PERCENT: Final = 15
COSTUME_PERCENT: Final = 80
HEADPHONES_PERCENT: Final = 10
# Seconds until the next one comes, by how many there are already.
_GAPS: Final = ((0, 2), (4, 12), (15, 45), (25, 80))
_ROOM_FOR_ONE: Final = 38
_PAUSE_SECONDS: Final = 2  # of silence, between tracks, that a listener sits through


def direct(director: Thing) -> Script:
    world = director.world
    world.entrances["bit"] = BIT_HABIT
    world.start("usher", _usher)
    full, silent_since = False, 0.0
    while True:
        was_full, full = full, sum(bot.in_view for bot in world.bots) == len(INKS)
        if full and not was_full:
            _count_full_crew(world)
        silent_since = world.time if world.music else silent_since
        if world.time - silent_since > _PAUSE_SECONDS:
            for bot in (bot for bot in world.bots if bot.drum):
                put_away_headphones(bot)
                bot.react(Reaction("annoyed", "-_-"))
        yield from wait(0.5)


def _count_full_crew(world: World) -> None:
    world.count("full crews")
    for season in world.seasons:
        costumes = [costume.gear for costume in season.costumes]
        if season.party_counter and all(bot.gear.get("costume") in costumes for bot in world.bots):
            world.count(season.party_counter)


def _usher(usher: Thing) -> Script:
    world = usher.world
    wished = {str(count): count for count in range(len(INKS) + 1)}.get(world.wishes.get("bots", ""))
    waited, gap = 0, 0.0
    while True:
        most = min(len(INKS), max(1, int(world.width // _ROOM_FOR_ONE)))
        while len(world.bots) < (wished or 0):
            arrive(world)
        due = waited >= gap or not world.bots
        if wished is None and due and len(world.bots) < most:
            arrive(world)
            waited, gap = 0, world.dice.uniform(*_GAPS[min(len(world.bots), len(_GAPS) - 1)])
        waited += len(world.bots) < most
        yield from wait(1)


def arrive(world: World, name: str = "") -> Bot:
    """Brings in a bot that is away."""
    here = [bot.name for bot in world.bots]
    bot = Bot(world, name or world.dice.choice([each for each in INKS if each not in here]))
    bot.routine = routine
    bot.on_poke = bot.usual_poke = partial(poke, bot)
    offstage(bot)
    _dress(bot)
    world.bots.append(world.add(bot, _entrance(bot)))
    for habit in list(world.entrances.values()):
        if world.dice.percent(habit.chance(bot)):
            bot.engage(habit.script(bot))
            break
    return bot


def _dress(bot: Bot) -> None:
    world = bot.world
    wardrobe = [costume for season in world.seasons for costume in season.costumes]
    fitting = [costume for costume in wardrobe if costume.wearer in ("", bot.name)]
    if fitting and world.dice.percent(COSTUME_PERCENT):
        bot.gear["costume"] = world.dice.choice(fitting).gear
    if world.music and world.dice.percent(HEADPHONES_PERCENT):
        put_on_headphones(bot)


def _entrance(bot: Bot) -> Script:
    roll, spot = bot.world.dice.below(100), free_spot(bot)
    if roll < POP_PERCENT:
        bot.x = bot.bound_for = spot
        bot.dissolve, bot.engaged = 1, True
        if startle(bot):
            bot.world.count("jump scares")
        yield from tween(bot, 0.7, dissolve=0)
        bot.engaged = False
    elif roll < POP_PERCENT + RUN_PERCENT:
        yield from bot.stroll(spot, pace=RUN / STROLL)
        bot.needs.nudge(energy=-0.2)
        yield from bot.reacting(Reaction("tired", "huff", seconds=2))
    else:
        yield from bot.stroll(spot)
    yield from wait(1)
