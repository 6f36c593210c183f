"""Winter's snow, and the bots that arrive on skates."""

from typing import Final

from bytefall.world.acts import over, until, wait
from bytefall.world.bots.bot import Bot, Habit
from bytefall.world.bots.figure import Gear, Legs
from bytefall.world.bots.routine import free_spot
from bytefall.world.marks import Burst, Swarm, Z
from bytefall.world.seasons.paints import PAINTS, drawn
from bytefall.world.things import TICK, Script
from bytefall.world.weather.forecast import welcome
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World

SKATING_PERCENT: Final = 30
_ICE: Final = (PAINTS["w"], PAINTS["c"])
_FLAKE: Final = drawn(".c. cwc .c.")
SNOW: Final = (
    Swarm(Z.GROUND, _ICE, 22, vy=-6, alpha=0.45, sway=3),
    Swarm(Z.WEATHER, (*_ICE, *_ICE, *_ICE, _FLAKE), 14, vy=-11, alpha=0.9, sway=5),
    Swarm(Z.PROPS, _ICE, 700, twinkle=0.3, bottom=-1, top=0),  # settled for a moment
)

_SKATES: Final[dict[Legs, Gear]] = {
    "stand": Gear(drawn("....ww...ww..... ....wwww.wwww... ...cccccccccccc."), layer="front"),
    "stride": Gear(drawn("cww.......ww.... .cww......wwww.. ..cc.....cccccc."), layer="front"),
}
_STROKE_TICKS: Final = 13  # one push, and the glide after it
_TRAIL_PUFFS: Final = 7


def is_icy(world: World) -> bool:
    """WINTER is on, in a place where it can snow."""
    return world.in_season("WINTER") and welcome(world, WEATHERS["SNOW"])


def _skate(bot: Bot) -> Script:
    world = bot.world
    try:
        for _ in range(world.dice.between(2, 4)):
            bot.bound_for = free_spot(bot)
            bot.turn_to(bot.bound_for)
            yield from until(lambda: (bot.bound_for - bot.x) * bot.facing < 6, _strokes(bot))
            yield from _skid(bot)
        if not world.wishes.get("bots"):
            bot.facing = -bot.nearer_side
            yield from until(lambda: not -30 < bot.x < world.width + 30, _strokes(bot))
            bot.leave()
    finally:
        bot.gear.pop("skates", None)
        bot.marks = ()


def _strokes(bot: Bot) -> Script:
    world = bot.world
    while True:
        for tick in range(_STROKE_TICKS):
            _stand(bot, "stride" if tick < 4 else "stand")
            bot.x += bot.facing * (42 - 1.6 * tick) * TICK
            if world.ticks % 3 == 0:
                flecks = 2 if world.reduced else 6
                puff = Burst(Z.PROPS, _ICE, bot.x, 1, flecks, 4, 0.4, 2.1, born=world.time)
                bot.marks = (*bot.marks, puff)[-_TRAIL_PUFFS:]
            yield


def _skid(bot: Bot) -> Script:
    _stand(bot, "stand")
    bot.world.burst(Burst(Z.NEAR, _ICE, bot.x + bot.facing * 11, 3, specks=18, speed=20))
    for share in over(0.4):
        bot.x += bot.facing * 3 * (1 - share)
        yield
    yield from wait(bot.world.dice.uniform(1, 3))


def _stand(bot: Bot, legs: Legs) -> None:
    bot.legs, bot.gear["skates"] = legs, _SKATES[legs]


SKATING: Final = Habit(lambda bot: SKATING_PERCENT * is_icy(bot.world), _skate)
