"""What a bot may do when it stops. Each is as likely as the bot, just then, wants it."""

from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple

from bytefall.world.acts import hop, over, until, wait
from bytefall.world.art import Sprite
from bytefall.world.bots.bot import TIRED, Bot, Reaction
from bytefall.world.bots.dancing import HEADPHONES
from bytefall.world.bots.meeting import ARMS_LENGTH, approachable, meet
from bytefall.world.letters import NOTE
from bytefall.world.marks import Stamp, Z
from bytefall.world.things import Script, Thing

NODDERS_PERCENT: Final = 60
_CHIPS: Final = ("#39ff8f", "#5fe3ff")  # what there is to eat out of season


class Pastime(NamedTuple):
    wish: Callable[[Bot], float]  # the wishes of a usual bot add up to about 100
    script: Callable[[Bot], Script]
    in_fog: bool = False


def _idle(bot: Bot) -> Script:
    if "foggy" in bot.world.conditions and bot.world.dice.percent(50):
        yield from bot.reacting(Reaction("worried", bot.world.dice.choice(("?", "..."))))
    yield from wait(bot.world.dice.uniform(1.5, 4))


def _rest(bot: Bot) -> Script:
    yield from bot.reacting(Reaction("tired", seconds=0.8))
    bot.face, bot.legs = "asleep", "sit"
    for _ in range(bot.world.dice.between(2, 5)):
        bot.say("zZ", 1.2)
        bot.needs.nudge(energy=0.2, temper=-0.02)
        yield from wait(2)


def _hop(bot: Bot) -> Script:
    bot.face = "happy"
    bot.needs.nudge(fun=0.2, energy=-0.04)
    for _ in range(bot.world.dice.between(1, 2)):
        yield from hop(bot, 7, 0.5)
        yield


def _fidget(bot: Bot) -> Script:
    bot.face = "annoyed" if bot.world.dice.percent(50) else None
    for _ in range(6):
        bot.legs = "tap"
        yield from wait(0.2)
        bot.legs = "stand"
        yield from wait(0.2)
    bot.feel(fun=0.1)


@cache
def _morsel(colour: str) -> Sprite:
    return Sprite("## ##", {"#": colour})


def _snack(bot: Bot) -> Script:
    world = bot.world
    feasts = [season for season in world.seasons if season.snack]
    feast = world.dice.choice(feasts) if feasts else None
    try:
        for _ in range(world.dice.between(1, 3)):
            morsel = _morsel(world.dice.choice(feast.snack if feast else _CHIPS))
            bot.face = "gape"
            for share in over(0.8):
                x, y = bot.x + bot.facing * 10 * (1 - share), 6 + 84 * share * (1 - share)
                bot.marks = (Stamp(Z.NEAR, morsel, x, y),)
                yield
            bot.marks = ()
            bot.feel(temper=-0.04, fun=0.1)
            if feast and feast.snack_counter:
                world.count(feast.snack_counter)
            for chew in range(4):
                bot.face = "vibing" if chew % 2 else "munch"
                yield from wait(0.2)
    finally:
        bot.marks = ()


def _company(bot: Bot) -> list[Bot]:
    return [each for each in bot.world.bots_near(bot.x) if each is not bot and approachable(each)]


def _visit(bot: Bot) -> Script:
    return meet(bot, _company(bot)[0])


def put_on_headphones(bot: Bot) -> None:
    bot.gear["headphones"] = HEADPHONES
    bot.drum = "kick" if bot.world.dice.percent(NODDERS_PERCENT) else "hat"


def put_away_headphones(bot: Bot) -> None:
    del bot.gear["headphones"]
    bot.drum = ""


def _wish_to_listen(bot: Bot) -> float:
    music = bot.world.music
    if not music:
        return 0
    if bot.drum or bot.world.wishes.get("headphones"):
        return 300
    joining_in = music.feel and any(other.drum for other in bot.world.bots)
    return 80 if joining_in else 15 * bot.personality.listening


def _listen(bot: Bot) -> Script:
    if not bot.drum:
        put_on_headphones(bot)
    bot.say(NOTE)
    bot.feel(temper=-0.05, fun=0.3)
    yield from until(lambda: not bot.drum, wait(bot.world.dice.uniform(6, 14)))


def _sights(bot: Bot) -> list[Thing]:
    """A bot that is busy where it stands, such as one fishing, or a visitor going by."""
    world = bot.world
    busy = [other for other in world.bots if other.on_poke not in (None, other.usual_poke)]
    passing = [thing for thing in world.things if thing.look and thing.z == Z.VISITORS]
    return [thing for thing in (*busy, *passing) if thing.in_view and thing is not bot]


def _watch(bot: Bot) -> Script:
    sight = _sights(bot)[0]
    if isinstance(sight, Bot):
        side = 1 if sight.x < bot.world.width / 2 else -1
        yield from bot.stroll(sight.x + side * 1.6 * ARMS_LENGTH)
    bot.gaze = 1
    bot.feel(fun=0.15)
    for _ in until(lambda: sight.gone, wait(bot.world.dice.uniform(3, 6))):
        bot.turn_to(sight.x)
        yield


def _wish_to_rest(bot: Bot) -> float:
    energy = bot.needs.energy
    return (90 if energy < TIRED else 14 * (1 - energy)) * bot.personality.resting


def _wish_to_snack(bot: Bot) -> float:
    feasting = any(season.snack for season in bot.world.seasons)
    return (32 if feasting else 6) * bot.personality.snacking


def _wish_for_company(bot: Bot) -> float:
    return 45 * (1 - bot.needs.social) * bot.personality.company * bool(_company(bot))


PASTIMES: Final = {
    "idle": Pastime(lambda bot: 35, _idle, in_fog=True),
    "rest": Pastime(_wish_to_rest, _rest, in_fog=True),
    "hop": Pastime(lambda bot: 12 * bot.needs.energy * bot.personality.hopping, _hop),
    "fidget": Pastime(lambda bot: 20 * (1 - bot.needs.fun) ** 2, _fidget, in_fog=True),
    "snack": Pastime(_wish_to_snack, _snack),
    "visit": Pastime(_wish_for_company, _visit),
    "listen": Pastime(_wish_to_listen, _listen),
    "watch": Pastime(lambda bot: 30 * bot.personality.curiosity * bool(_sights(bot)), _watch),
}
