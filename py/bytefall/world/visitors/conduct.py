"""What most visitors do: come in, take a poke, and frighten the bots."""

from collections.abc import Callable, Sequence
from typing import Final

from bytefall.world.acts import offstage, until, wait, wait_until
from bytefall.world.art import Art
from bytefall.world.bots.bot import Bot, Reaction
from bytefall.world.letters import SMALL_O
from bytefall.world.things import Script, Thing
from bytefall.world.world import World

JUMP: Final = Reaction("scared", "!", "jump", temper=0.05)
BOLT: Final = Reaction("scared", "!!", "bolt", temper=0.1)
MOAN: Final = f"{SMALL_O * 2}OO{SMALL_O * 2}"
EARSHOT: Final = 55
_CLOSE: Final = 24


def enter(thing: Thing, look: Sequence[Art], fps: float = 5) -> None:
    thing.look, thing.fps = look, fps
    offstage(thing)


def spot(world: World) -> float:
    """Somewhere in the lane, clear of the bots if it can be, since they stand in front."""
    places = [round(world.width * world.dice.uniform(0.15, 0.85)) for _ in range(4)]
    return min(places, key=lambda x: len(world.bots_near(x, _CLOSE)))


def when_poked(thing: Thing, reaction: Callable[[Thing], Script]) -> None:
    """The next poke, and only that one, replaces its script."""

    def poked() -> None:
        thing.on_poke = None
        thing.do(reaction(thing))

    thing.on_poke = poked


def startle(thing: Thing, reach: float = EARSHOT, reaction: Reaction = JUMP) -> None:
    for bot in thing.world.bots_near(thing.x, reach):
        bot.react(reaction, toward=thing.x)


def frightening(thing: Thing, percent: float = 100, bolt_percent: float = 0) -> Script:
    """To run alongside a walk: each bot that it comes close to may take fright, once."""
    world = thing.world
    passed: set[Bot] = set()
    while True:
        for bot in world.bots_near(thing.x, _CLOSE):
            if bot.free and bot not in passed:
                passed.add(bot)
                if world.dice.percent(percent):
                    bot.react(BOLT if world.dice.percent(bolt_percent) else JUMP, toward=thing.x)
        yield


def calling(thing: Thing, *words: str, every: float = 5) -> Script:
    """To run alongside a walk: it says one of these now and then."""
    dice = thing.world.dice
    while True:
        yield from wait(every * dice.uniform(0.5, 1.5))
        thing.say(dice.choice(words))


def holding_still(thing: Thing, script: Script) -> Script:
    """Stops its walk cycle for as long as the script lasts."""
    fps, thing.fps = thing.fps, 0
    yield from script
    thing.fps = fps


def until_all_gone(company: Sequence[Thing]) -> Script:
    return wait_until(lambda: all(member.gone for member in company))


def meet_monster(world: World, name: str) -> None:
    if world.in_season("HALLOWEEN"):
        world.collect("monsters", name)


def free_bots(world: World) -> list[Bot]:
    return [bot for bot in world.bots if bot.free and 10 < bot.x < world.width - 10]


def until_a_bot_is_free(world: World) -> Script:
    """It gives up after a while."""
    return until(lambda: free_bots(world), wait(15))
