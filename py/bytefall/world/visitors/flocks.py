"""Whatever comes on the wing: bats, crows and the migrating birds."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin
from typing import Final, NamedTuple

from bytefall.world.acts import edge, hop, over, tween, wait
from bytefall.world.bots.bot import Reaction
from bytefall.world.marks import Z
from bytefall.world.seasons.paints import Frames, repainted
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.visitors.conduct import enter, meet_monster, spot, until_all_gone, when_poked
from bytefall.world.visitors.sprites import wings
from bytefall.world.world import World

LANDING_PERCENT: Final = 33
_CLOUD_DEPTHS: Final = (Z.CLOUDS + 1, Z.CLOUDS + 4, Z.CLOUDS + 7)
_LOWEST: Final = 30
_TREETOPS: Final = 36  # lower than this, wings pass in front of the bots
_CHARMED: Final = Reaction("happy", "^^", "jump", fun=0.2)
_PUZZLED: Final = Reaction("surprised", "?")


class Plumage(NamedTuple):
    flying: Frames
    standing: Frames = ()  # upright, and pecking


class Flock(NamedTuple):
    name: str
    plumages: tuple[Plumage, ...]  # a flock is all of one
    call: str
    size: tuple[int, int]
    speed: float
    fps: float
    # A bird's place, by its number: how far behind the leader, and how far above.
    place: Callable[[int], tuple[float, float]]
    swoop: float = 1


def _vee(number: int) -> tuple[float, float]:
    rank = (number + 1) // 2
    return 17 * rank, 5 * rank * (-1) ** number


def _line(number: int) -> tuple[float, float]:
    return 17 * number, 1.5 * number


def _loose(number: int) -> tuple[float, float]:
    return 11 * number, 9 * sin(number * 2.4)


_SONGBIRDS: Final = tuple(
    Plumage(repainted(wings.ROBIN_FLYING, **swaps), repainted(wings.ROBIN, **swaps))
    for swaps in wings.PLUMAGES
)
_SWALLOW: Final = Plumage(wings.SWALLOW_FLYING, wings.SWALLOW)
_CROW: Final = Plumage(wings.CROW_FLYING, wings.CROW)
BATS: Final = Flock("BATS", (Plumage(wings.BAT),), "EEK!", (4, 7), 32, 10, _loose, swoop=6)
MIGRANTS: Final = (
    Flock("GEESE", (Plumage(wings.GOOSE_FLYING, wings.GOOSE),), "HONK!", (5, 7), 26, 3.3, _vee),
    Flock("DUCKS", (Plumage(wings.DUCK_FLYING, wings.DUCK),), "QUACK!", (4, 6), 32, 5, _line),
    Flock("SONGBIRDS", _SONGBIRDS, "TWEET!", (5, 8), 36, 5, _loose, swoop=3),
    Flock("SWALLOWS", (_SWALLOW,), "CHIRP!", (3, 5), 68, 5, _loose, swoop=10),
)


def fly_over(flock: Flock, visit: Thing) -> Script:
    world, dice = visit.world, visit.world.dice
    plumage, way = dice.choice(flock.plumages), dice.side()
    height = max(_LOWEST, dice.uniform(0.3, 0.7) * world.height)
    birds = [Thing(world, "wings", plumage.flying) for _ in range(dice.between(*flock.size))]
    for number, bird in enumerate(birds):
        behind, above = flock.place(number)
        bird.x, bird.y, bird.facing = edge(bird, -way) - way * behind, height + above, way
        bird.fps, bird.z = flock.fps * dice.uniform(0.85, 1), dice.choice(_CLOUD_DEPTHS)
        bird.on_poke = partial(_scatter, birds, bird, flock.call)
        world.add(bird, _cruise(bird, flock, leads=number == 0))
    if flock is BATS:
        meet_monster(world, BATS.name)
    elif dice.percent(LANDING_PERCENT):
        birds[-1].do(_drop_out(birds[-1], flock, plumage))
    yield from until_all_gone(birds)


def _cruise(bird: Thing, flock: Flock, leads: bool) -> Script:
    world, dice = bird.world, bird.world.dice
    height, phase, depth = bird.y, dice.uniform(0, 6), bird.z
    while (bird.x - edge(bird, bird.facing)) * bird.facing < 0:
        bird.x += bird.facing * flock.speed * TICK
        bird.y = height + flock.swoop * sin(world.time * 2.5 + phase)
        if dice.percent(2):
            depth = dice.choice(_CLOUD_DEPTHS)
        bird.z = Z.NEAR if height < _TREETOPS else depth
        if leads and flock is not BATS and dice.percent(3):
            bird.say(flock.call, 0.9)
        yield


def _drop_out(bird: Thing, flock: Flock, plumage: Plumage) -> Script:
    world = bird.world
    x, height, landing = bird.x, bird.y, spot(world)
    bird.z = Z.NEAR
    for share in over(abs(landing - x) / flock.speed):
        bird.x, bird.y = x + (landing - x) * share, height * (1 - share**3)
        yield
    try:
        way = bird.facing
        yield from _peck_about(bird, plumage.standing)
        for bot in world.bots_near(bird.x)[:1]:
            bird.turn_to(bot.x)
            bot.react(world.dice.choice((_CHARMED, _PUZZLED)), toward=bird.x)
        bird.say(flock.call)
        yield from wait(2)
        bird.facing = way
    finally:
        bird.look = plumage.flying
    yield from _climb_away(bird, flock.speed * 1.4)


def _peck_about(bird: Thing, standing: Frames) -> Script:
    dice = bird.world.dice
    upright, pecking = standing[:1], standing[1:]
    for _ in range(dice.between(2, 3)):
        for _ in range(dice.between(2, 4)):
            bird.look = pecking
            yield from wait(0.2)
            bird.look = upright
            yield from wait(0.3)
        yield from hop(bird, 2, 0.3, forward=4)


def _scatter(birds: Sequence[Thing], poked: Thing, call: str) -> None:
    poked.say(call)
    for bird in birds:
        bird.on_poke = None
        if bird is not poked:
            bird.facing = 1 if bird.x > poked.x else -1
        bird.do(_climb_away(bird, bird.world.dice.uniform(45, 80)))


def _climb_away(bird: Thing, speed: float) -> Script:
    world = bird.world
    climb, lift = 0.0, world.dice.uniform(2, 5)
    while bird.y < world.height + 4 and -12 < bird.x < world.width + 12:
        climb = min(climb + lift, speed)
        bird.x += bird.facing * speed * TICK
        bird.y += climb * TICK
        bird.alpha = min(1, max(0, (world.height - bird.y) / 10))
        yield


def loose_bats(world: World, x: float, y: float, count: int) -> None:
    way = world.dice.side()
    for number in range(count):
        bat = Thing(world, "wings", wings.BAT, x, y + 4 * number, Z.NEAR)
        bat.fps, bat.facing = 10, way * (-1) ** number
        world.add(bat, _climb_away(bat, world.dice.uniform(22, 42)))


def crows(visit: Thing) -> Script:
    world = visit.world
    meet_monster(world, visit.name)
    company = [Thing(world, "crow", z=Z.NEAR) for _ in range(world.dice.between(1, 2))]
    for crow in company:
        world.add(crow, _crow(crow))
    yield from until_all_gone(company)


def _crow(crow: Thing) -> Script:
    enter(crow, _CROW.standing[:1])
    when_poked(crow, _caw)
    for _ in range(crow.world.dice.between(5, 11)):
        yield from hop(crow, 3, 0.3, forward=7)
        yield from wait(0.2)
    yield from _peck_about(crow, _CROW.standing)
    crow.look = _CROW.flying
    yield from _climb_away(crow, 38)


def _caw(crow: Thing) -> Script:
    crow.say("CAW!")
    crow.look = _CROW.flying
    yield from tween(crow, 0.3, y=crow.y + 6)
    yield from _climb_away(crow, 55)
