"""Fireworks, and the countdown to the player's own midnight."""

from functools import partial
from math import ceil
from typing import Final

from bytefall.world.acts import hop, over, wait, wait_until
from bytefall.world.bots.bot import Bot
from bytefall.world.marks import Burst, Line, Stamp, Z
from bytefall.world.seasons.paints import PAINTS, halo
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.world import World

GREETING: Final = "HAPPY NEW YEAR!"
_COUNT_FROM: Final = 10
_LATEST: Final = 60  # seconds past midnight that still count, if the lane was covered meanwhile
_FINALE_ROCKETS: Final = 36
_SPARKS: Final = tuple(zip("rygbmt", "yolcpw", strict=True))  # outer and inner paints
_DEPTH: Final = Z.GLOW - 1


def direct(director: Thing) -> Script:
    world = director.world
    while True:
        festive = world.in_season("NEW YEAR'S EVE") or world.in_season("NEW YEAR")
        if festive and 0 < _seconds_left(world) <= _COUNT_FROM + 1:
            yield from _countdown(world)
        elif festive and world.dice.percent(9):
            launch(world)
        yield from wait(0.5)


def _seconds_left(world: World) -> float:
    """Until the nearest new year; below zero just after it."""
    today = world.when.date
    days = {(12, 31): 1, (1, 1): 0}.get((today.month, today.day), -1)
    return round((24 * days - world.when.hour) * 3600, 3)


def _countdown(world: World) -> Script:
    counting: list[Bot] = []
    while _seconds_left(world) > 0:
        for bot in world.bots_near(0):
            if bot not in counting:
                counting.append(bot)
                bot.interrupt(_count_aloud(bot))
                bot.engaged = True
        yield
    if _seconds_left(world) < -_LATEST:
        return
    world.count("midnights")
    for place, bot in enumerate(world.bots_near(world.width / 2)):
        cheer = world.dice.choice(("WOOO!", "YAY!", str(world.when.date.year)))
        bot.engage(_celebrate(bot, cheer if place else GREETING, 2.5 if place else 0))
    for _ in range(_FINALE_ROCKETS):
        launch(world)
        yield from wait(0.4)


def _count_aloud(bot: Bot) -> Script:
    world = bot.world
    yield from wait_until(lambda: _seconds_left(world) <= _COUNT_FROM)
    while (left := _seconds_left(world)) > 0:
        bot.say(str(ceil(left)), 2 * TICK)
        bot.face = "gape" if left % 1 > 0.6 else "happy"
        yield


def _celebrate(bot: Bot, words: str, after: float) -> Script:
    """The others hold their cheers until the greeting has been read."""
    bot.face = "laugh"
    bot.feel(temper=-0.3, fun=1)
    yield from wait(after)
    bot.say(words, 2.5)
    for _ in range(6):
        yield from hop(bot, bot.world.dice.between(4, 8), 0.5)


def launch(world: World, x: float | None = None) -> None:
    start = world.dice.uniform(0.1, 0.9) * world.width if x is None else x
    world.start("firework", partial(_firework, start))


def _firework(x: float, rocket: Thing) -> Script:
    world = rocket.world
    top, lean = world.dice.uniform(0.45, 0.8) * world.height, world.dice.uniform(-8, 8)
    for share in over(0.9):
        head = x + lean * share, top * (1 - (1 - share) ** 2)
        tail = head[0] - lean / 8, head[1] - 7 * (1 - share)
        rocket.marks = (Line(Z.GROUND, PAINTS["y"], (tail, head)),)
        yield
    outer, inner = world.dice.choice(_SPARKS)
    specks = 14 if world.reduced else 60
    shell = Burst(_DEPTH, (PAINTS[outer],), x + lean, top, specks, 34, 11, 1.8, born=world.time)
    heart = shell._replace(colours=(PAINTS[inner], PAINTS["w"]), specks=specks // 2, speed=17)
    for share in over(shell.seconds):
        glow = Stamp(Z.FAR, halo(outer, 22), shell.x, top - 22, alpha=(1 - share) ** 2)
        rocket.marks = (shell, heart) if world.reduced else (shell, heart, glow)
        yield
