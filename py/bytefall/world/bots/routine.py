"""One round of a bot's day: it walks to a free spot, and there does what it most wants."""

from typing import Final

from bytefall.world.acts import tween, until
from bytefall.world.bots.bot import STROLL, Bot, Reaction
from bytefall.world.bots.figure import WIDTH
from bytefall.world.bots.meeting import ARMS_LENGTH, approachable, bump, meet, startle
from bytefall.world.bots.pastimes import PASTIMES
from bytefall.world.marks import Z
from bytefall.world.things import Script

DECRYPT_PERCENT: Final = 5
SPOOKED_PERCENT: Final = 15
SHORTEST_STAY_SECONDS: Final = 40
_LEAVING_PERCENT: Final = 5  # at each stop after that
_SPOTS_TRIED: Final = 12


def routine(bot: Bot) -> Script:
    world = bot.world
    if _wants_to_leave(bot):
        yield from leaving(bot)
        return
    foggy = "foggy" in world.conditions
    sociable = foggy or world.dice.percent(50 * (1 - bot.needs.social) * bot.personality.company)
    yield from until(lambda: sociable and _in_the_way(bot), bot.stroll(free_spot(bot)))
    if sociable and (other := _in_the_way(bot)):
        yield from bump(bot, other) if "foggy" in world.conditions else meet(bot, other)
        return
    for habit in list(world.pastimes.values()):
        if world.dice.percent(habit.chance(bot)):
            bot.engage(habit.script(bot))
            return
    foggy = "foggy" in world.conditions
    wishes = [(each, each.wish(bot)) for each in PASTIMES.values() if each.in_fog or not foggy]
    yield from world.dice.weighted(wishes).script(bot)


def free_spot(bot: Bot) -> float:
    """Clear of the props and of where the others stand or are headed, and not too far to walk."""
    world = bot.world
    taken = [other.bound_for for other in world.bots if other is not bot]
    taken += [thing.x for thing in world.things if thing.z == Z.PROPS and thing.look]
    here = min(max(bot.x, 0), world.width)
    low, high = max(WIDTH * 0.7, here - 150), min(world.width - WIDTH * 0.7, here + 150)
    spots = [round(world.dice.uniform(low, high)) for _ in range(_SPOTS_TRIED)]
    left, right = world.screened
    spots = [spot for spot in spots if not left < spot < right] or spots
    return max(spots, key=lambda spot: min([2 * WIDTH, *(abs(spot - x) for x in taken)]))


def _in_the_way(bot: Bot) -> Bot | None:
    for other in bot.world.bots if bot.in_view else ():
        if ARMS_LENGTH - 3 < (other.x - bot.x) * bot.facing < ARMS_LENGTH + 3:
            return other if approachable(other) else None
    return None


def _wants_to_leave(bot: Bot) -> bool:
    world = bot.world
    # The street's pan, or a screen that has narrowed, may leave it far outside.
    if not -2 * WIDTH < bot.x < world.width + 2 * WIDTH:
        return True
    settled = world.time - bot.arrived_at > SHORTEST_STAY_SECONDS
    if not (settled and bot.in_view) or world.wishes.get("bots"):
        return False
    return len(world.bots) > 1 and world.dice.percent(_LEAVING_PERCENT * len(world.bots) / 2)


def leaving(bot: Bot) -> Script:
    roll = bot.world.dice.below(100) if bot.in_view else 100
    if roll < DECRYPT_PERCENT:
        bot.engaged, bot.on_poke, bot.face = True, None, "surprised"
        bot.world.count("bots decrypted")
        startle(bot)
        yield from tween(bot, 0.8, scatter=1)
        bot.leave()
    elif roll < DECRYPT_PERCENT + SPOOKED_PERCENT:
        startle(bot)
        bot.engaged = True
        yield from bot.reacting(Reaction("scared", "!", "bolt"))
    else:
        yield from bot.going(STROLL, bot.nearer_side)
