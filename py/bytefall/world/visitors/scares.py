"""October's four scares: the werewolf, lights out, the hand and the possessed bot."""

from math import sin
from typing import Final

from bytefall.world.acts import (
    alongside,
    hop,
    over,
    shake,
    tween,
    until,
    wait,
    wait_until,
    walk,
    walk_off,
)
from bytefall.world.bots.bot import Bot, Reaction
from bytefall.world.bots.routine import free_spot
from bytefall.world.marks import Burst, Stamp, Wash, Z
from bytefall.world.seasons.paints import PAINTS, drawn, halo
from bytefall.world.things import Script, Thing
from bytefall.world.visitors import monsters
from bytefall.world.visitors.conduct import (
    BOLT,
    JUMP,
    MOAN,
    enter,
    free_bots,
    frightening,
    spot,
    startle,
    until_a_bot_is_free,
    until_all_gone,
    when_poked,
)
from bytefall.world.visitors.night import PALE_MOON, gloom, rising
from bytefall.world.visitors.sprites.scares import GRIP, HAND, HOWLING, LITTLE_GHOST, WEREWOLF

_EARTH: Final = (PAINTS["n"], PAINTS["N"], PAINTS["h"])
_NIGHT: Final = "#0b1030"
_RED_EYES: Final = drawn("rr..rr .r..r.")
_FLICKER: Final = (0.7, 0.15, 0.85, 0.3, 1)  # how dark, each held long enough not to flash
_WORRIED: Final = Reaction("worried", "?", seconds=4)


def werewolf(night: Thing) -> Script:
    world = night.world
    x = spot(world)
    eclipse = Wash(Z.CLOUDS - 4, (_NIGHT, _NIGHT), blend="atop")  # of the sun, or the true moon

    def fall(share: float) -> None:
        sky = gloom(world, Z.CLOUDS - 3, _NIGHT, 0.9 * share)
        shade = gloom(world, Z.VISITORS - 1, _NIGHT, 0.45 * share)
        moon = rising(world, PALE_MOON, x, share)
        night.marks = (
            eclipse._replace(alpha=share),
            sky,
            shade._replace(top=min(shade.top, 48)),
            moon,
        )

    for share in over(4):
        fall(share)
        yield
    wolf = Thing(world, "wolf")
    yield from until_all_gone([world.add(wolf, _howl(wolf, x))])
    for share in over(3):
        fall(1 - share)
        yield


def _howl(wolf: Thing, x: float) -> Script:
    enter(wolf, WEREWOLF)
    when_poked(wolf, _growl)
    yield from walk(wolf, x, 20)
    wolf.look = WEREWOLF[:1]
    yield from wait(0.8)
    wolf.look = HOWLING
    wolf.say("AWOOOOOO", 3)
    for bot in wolf.world.bots_near(wolf.x):
        bot.react(BOLT if abs(bot.x - wolf.x) < 45 else JUMP, toward=wolf.x)
    yield from wait(3)
    yield from _run_off(wolf)


def _growl(wolf: Thing) -> Script:
    wolf.look = WEREWOLF[:1]
    wolf.say("GRRRR!")
    yield from shake(wolf, 0.8)
    yield from _run_off(wolf)


def _run_off(wolf: Thing) -> Script:
    wolf.look, wolf.fps = WEREWOLF, 10
    return walk_off(wolf, 62)


def lights_out(dark: Thing) -> Script:
    world = dark.world
    for level in (0.25, 0.5, 0.75, 1) if world.reduced else _FLICKER:
        dark.marks = (gloom(world, Z.DARK, "#000000", level),)
        yield from wait(0.4)
    world.conditions.add("dark")
    for bot in world.bots_near(0):
        bot.react(_WORRIED)
    yield from wait(3)
    intruders = []
    if (bots := free_bots(world)) and world.dice.percent(50):
        moved = world.dice.choice(bots)
        moved.engage(_spirited_away(moved))
    else:
        intruders.append(world.start(world.dice.choice(list(monsters.MONSTERS)), _intrude))
    yield from wait(3)
    world.conditions.discard("dark")
    dark.marks = ()
    yield from until_all_gone(intruders)


def _spirited_away(bot: Bot) -> Script:
    places = [free_spot(bot) for _ in range(3)]
    bot.x = bot.bound_for = max(places, key=lambda x: abs(x - bot.x))
    yield from wait_until(lambda: "dark" not in bot.world.conditions)
    yield from bot.reacting(Reaction("surprised", "!?", "jump"))


def _intrude(monster: Thing) -> Script:
    world = monster.world
    monsters.embody(monster)
    monster.x, monster.fps = spot(world), 0
    poke, monster.on_poke = monster.on_poke, None
    eyes = Stamp(Z.GLOW, _RED_EYES, monster.x + monster.facing, monster.size[1] - 7)
    for share in over(1):
        monster.marks = (eyes._replace(alpha=share),)
        yield
    yield from wait_until(lambda: "dark" not in world.conditions)
    monster.marks, monster.on_poke = (), poke
    startle(monster)
    yield from wait(1.5)
    yield from monsters.go_on(monster)


def hand(thing: Thing) -> Script:
    world = thing.world
    yield from until_a_bot_is_free(world)
    if bots := free_bots(world):
        bot = world.dice.choice(bots)
        bot.engage(_grabbed(bot, thing))
        thing.x, thing.z, thing.look, thing.sunk = bot.x, Z.NEAR, HAND, HAND[0].height
        for _ in range(4):
            world.burst(Burst(Z.NEAR, _EARTH, thing.x, 0, 8, speed=22))
            yield from wait(0.4)
        when_poked(thing, _let_go)
        bot.on_poke = thing.on_poke
        yield from tween(thing, 0.4, sunk=0)
        yield from wait(0.3)
        thing.look = GRIP
        yield from until(lambda: not bot.engaged, shake(thing, 3.5))
        yield from _let_go(thing)


def _let_go(thing: Thing) -> Script:
    thing.look, thing.on_poke = HAND, None
    yield from wait(1.2)
    yield from tween(thing, 0.8, sunk=HAND[0].height)


def _grabbed(bot: Bot, by: Thing) -> Script:
    bot.face = "worried"
    bot.say("?")
    bot.on_poke = None
    yield from shake(bot, 1.6)
    yield from wait(0.2)
    bot.face = "scared"
    bot.say("HELP!", 2.5)
    yield from tween(bot, 0.3, y=6)
    yield from until(lambda: by.on_poke is None, shake(bot, 6, reach=2))
    bot.on_poke, bot.y = None, 0
    yield from hop(bot, 8)
    yield from bot.reacting(BOLT)


def possession(visit: Thing) -> Script:
    world = visit.world
    yield from until_a_bot_is_free(world)
    if bots := free_bots(world):
        bot = world.dice.choice(bots)
        bot.engage(_possessed(bot))
        yield from wait(1)
        yield from wait_until(lambda: bot.gone or bot.face != "possessed")


def _possessed(bot: Bot) -> Script:
    bot.face, bot.on_poke = "possessed", lambda: bot.engage(_exorcised(bot))
    frights = frightening(bot, bolt_percent=25)
    try:
        for _ in alongside(wait(30), _stalk(bot), frights):
            bot.marks = (Stamp(Z.GLOW, halo("r", 9), bot.x, 2, blend="add"),)
            yield
    finally:
        bot.marks = ()
    yield from _exorcised(bot)


def _stalk(bot: Bot) -> Script:
    bot.legs = "stand"  # it does not bend them
    yield from shake(bot, 1)
    while True:
        for _ in bot.stroll(spot(bot.world), pace=0.5):
            bot.y = bot.world.ticks // 4 % 2
            yield
        yield from wait(1)


def _exorcised(bot: Bot) -> Script:
    bot.on_poke, bot.y, bot.legs = None, 0, None
    yield from shake(bot, 1, reach=2)
    ghost = Thing(bot.world, "little ghost", LITTLE_GHOST, bot.x, 12, Z.NEAR)
    bot.world.add(ghost, _float_away(ghost))
    yield from bot.reacting(Reaction("dizzy", seconds=3))


def _float_away(ghost: Thing) -> Script:
    x = ghost.x
    ghost.say(MOAN, 2.2)
    for share in over(3.5):
        ghost.x, ghost.y, ghost.alpha = x + 5 * sin(share * 10), 12 + 40 * share, 1 - share**3
        yield
