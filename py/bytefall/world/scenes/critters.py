"""How the animals move, and what the bots make of those that come close."""

from collections.abc import Callable, Mapping, Sequence
from math import sin
from typing import Final, NamedTuple

from bytefall.world.acts import alongside, hop, offstage, tween, until, wait, walk
from bytefall.world.art import Art
from bytefall.world.bots.bot import Reaction
from bytefall.world.brush import tinted
from bytefall.world.letters import HEART
from bytefall.world.marks import Burst, Stamp, Z
from bytefall.world.scenes import animals
from bytefall.world.scenes.animals import distant
from bytefall.world.scenes.lighting import shade_in
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.weather.table import WEATHERS
from bytefall.world.when import Light
from bytefall.world.world import World

_BY_DAY: Final[tuple[Light, ...]] = ("dawn", "day", "dusk")
_ALWAYS: Final[tuple[Light, ...]] = (*_BY_DAY, "night")
_NOTICED_WITHIN: Final = 13
_MISHAP_PERCENT: Final = 30


class Critter(NamedTuple):
    name: str
    look: tuple[Art, ...]
    gait: Callable[["Animal"], Script]  # one stretch of its way
    speed: float
    y: float
    z: int = Z.GROUND + 4
    lights: tuple[Light, ...] = _BY_DAY
    reaction: Reaction | None = None  # only a near one has this
    by_bot: Mapping[str, Reaction] = {}
    mishap: Reaction | None = None  # now and then, in place of the reaction


class Animal(Thing):
    def __init__(self, world: World, kind: Critter) -> None:
        super().__init__(world, kind.name, kind.look, y=kind.y, z=kind.z)
        self.kind = kind
        self.fps = 7

    def stamp(self) -> Stamp:
        """The light falls on it as on the scene, but only half as much on a near one."""
        shade = shade_in(self.world)
        shade = shade[:7] + "50" if shade and self.kind.reaction else shade
        return super().stamp()._replace(art=tinted(self.art, shade))

    def ahead(self, nearest: float, farthest: float) -> float:
        return self.x + self.facing * self.world.dice.uniform(nearest, farthest)

    def rest(self, longest: float) -> Script:
        self.look = self.kind.look[:1]
        yield from wait(self.world.dice.uniform(0.3, longest))


def _scurry(animal: Animal) -> Script:
    look = animal.kind.look
    animal.look = look[1:] if len(look) > 2 else look
    yield from walk(animal, animal.ahead(10, 36), animal.kind.speed)
    yield from animal.rest(2)


def _bound(animal: Animal) -> Script:
    for _ in range(animal.world.dice.between(1, 3)):
        animal.look = animal.kind.look[1:]
        yield from hop(animal, 5, 0.4, animal.kind.speed * 0.4)
        yield from animal.rest(0.3)
    yield from animal.rest(2)


def _flutter(animal: Animal) -> Script:
    y = animal.kind.y + animal.world.dice.uniform(-6, 6)
    yield from tween(animal, 7 / animal.kind.speed, x=animal.ahead(3, 11), y=y)


def _dart(animal: Animal) -> Script:
    y = animal.kind.y + animal.world.dice.uniform(-5, 7)
    yield from tween(animal, 0.3, x=animal.ahead(-8, 30), y=y)
    yield from wait(animal.world.dice.uniform(0.4, 1.6))


def _glide(animal: Animal) -> Script:
    for look, seconds in ((animal.kind.look, 1), (animal.kind.look[:1], 3)):
        animal.look = look
        for _ in wait(seconds):
            animal.x += animal.facing * animal.kind.speed * TICK
            animal.y = animal.kind.y + 4 * sin(animal.x / 25)
            yield


def _paddle(animal: Animal) -> Script:
    animal.fps = 2
    yield from walk(animal, animal.ahead(20, 40), animal.kind.speed)
    yield from wait(1)


def _ring(animal: Animal) -> Script:
    """Spreads where it is, and is the end of it."""
    for ring in animals.RINGS:
        animal.look = (ring,)
        yield from wait(0.4)
    animal.leave()


def _surface(animal: Animal) -> Script:
    animal.x = animal.world.dice.uniform(10, animal.world.width - 10)
    animal.y += animal.world.dice.uniform(0, 6)
    yield from _ring(animal)


def _leap(animal: Animal) -> Script:
    animal.x = animal.world.dice.uniform(20, animal.world.width - 20)
    splash(animal.world, animal.x, animal.y)
    yield from hop(animal, 9, 0.8, 14)
    splash(animal.world, animal.x, animal.y)
    animal.y -= 2
    yield from _ring(animal)


def splash(world: World, x: float, y: float) -> None:
    world.burst(Burst(Z.PROPS + 3, ("#ffffff", "#bfe4ff"), x, y + 1, 7, 14, 50, 0.5, 0.5))


def _get_noticed(animal: Animal, usual: Reaction) -> Script:
    kind, world = animal.kind, animal.world
    seen = set()
    while True:
        for bot in world.bots:
            if bot.name not in seen and abs(bot.x - animal.x) < _NOTICED_WITHIN:
                mishap = kind.mishap if world.dice.percent(_MISHAP_PERCENT) else None
                if bot.react(mishap or kind.by_bot.get(bot.name, usual), toward=animal.x):
                    seen.add(bot.name)
        yield


def _cross(animal: Animal) -> Script:
    while not animal.gone and -20 < animal.x < animal.world.width + 20:
        yield from animal.kind.gait(animal)


def release(place: Thing, kind: Critter) -> Animal:
    """It crosses the lane once, and fades if the place does."""
    animal = Animal(place.world, kind)
    offstage(animal)

    def fade() -> Script:
        while True:
            animal.alpha = place.alpha
            yield

    noticed = [_get_noticed(animal, kind.reaction)] if kind.reaction else []
    life = alongside(_cross(animal), fade(), *noticed)
    return place.world.add(animal, until(lambda: place.gone, life))


def out_now(world: World, kinds: Sequence[Critter]) -> list[Critter]:
    """Those that keep in at night keep in from rain and snow too."""
    weather = WEATHERS.get(world.weather)
    light = "night" if weather and weather.falls else world.light
    awake = [kind for kind in kinds if light in kind.lights and world.light in kind.lights]
    return [kind for kind in awake if not world.named(kind.name)]


_AWW: Final = Reaction("happy", "aww", temper=-0.1, fun=0.15)
_CURIOUS: Final = Reaction("surprised", "?", temper=-0.03, fun=0.1)

# fmt: off
FROG: Final = Critter("frog", animals.FROG, _bound, 28, -3, Z.NEAR, _ALWAYS,
                      _CURIOUS._replace(words="ribbit?"))
CRAB: Final = Critter("crab", animals.CRAB, _scurry, 16, -3, Z.NEAR, _ALWAYS,
                      Reaction("surprised", "!", "jump", temper=0.03, fun=0.05),
                      mishap=Reaction("hurt", "ow!", "jump", temper=0.15, fun=-0.1))
BUTTERFLY: Final = Critter("butterfly", animals.BUTTERFLY, _flutter, 13, 16, Z.NEAR, _BY_DAY,
                           Reaction("love", HEART, temper=-0.1, fun=0.15))
BEE: Final = Critter("bee", animals.BEE, _flutter, 22, 14, Z.NEAR, _BY_DAY,
                     Reaction("worried", "uh oh", temper=0.05, fun=-0.05),
                     {"BUNKER": Reaction("scared", "EEK", "jump", temper=0.1, fun=-0.1),
                      "GLITCH": Reaction("smug", "heh heh", "shake", temper=-0.05, fun=0.2)})
RABBIT: Final = Critter("rabbit", animals.RABBIT, _bound, 32, -3, Z.NEAR, _ALWAYS, _AWW)
SNOW_RABBIT: Final = RABBIT._replace(look=animals.HARE)
SQUIRREL: Final = Critter("squirrel", animals.SQUIRREL, _bound, 38, -3, Z.NEAR, _BY_DAY,
                          _AWW._replace(words="nuts!"))
CHICKEN: Final = Critter("chicken", animals.CHICKEN, _scurry, 12, -3, Z.NEAR, _BY_DAY,
                         Reaction("laugh", "bawk!", temper=-0.05, fun=0.15))
LIZARD: Final = Critter("lizard", animals.LIZARD, _scurry, 42, -3, Z.NEAR, _BY_DAY,
                        _CURIOUS._replace(words="whoa"))
PIGEON: Final = Critter("pigeon", animals.PIGEON, _scurry, 10, -2, Z.NEAR, _BY_DAY,
                        _CURIOUS._replace(words="coo?"),
                        {"GRIFTER": Reaction("smug", "hmm...", temper=-0.03, fun=0.15)})

JUMPING_FISH: Final = Critter("fish", distant(animals.FISH), _leap, 0, 13, Z.FAR + 5, _ALWAYS)
RINGS: Final = Critter("rings", animals.RINGS, _surface, 0, 9, Z.FAR + 5, _ALWAYS)
DUCK: Final = Critter("duck", animals.DUCK, _paddle, 5, 16, Z.FAR + 5)
DRAGONFLY: Final = Critter("dragonfly", animals.DRAGONFLY, _dart, 0, 19)
GULL: Final = Critter("gull", animals.GULL, _glide, 15, 42, Z.FAR + 5)
HIGH_GULL: Final = Critter("high gull", distant(animals.GULL), _glide, 9, 52, Z.FAR + 5)
FAR_CRAB: Final = Critter("far crab", distant(animals.CRAB), _scurry, 9, 3, lights=_ALWAYS)
FAR_BUTTERFLY: Final = Critter("far butterfly", distant(animals.BUTTERFLY), _flutter, 8, 22)
FAR_BEE: Final = Critter("far bee", distant(animals.BEE), _flutter, 14, 15)
BEETLE: Final = Critter("beetle", animals.BEETLE, _scurry, 5, 3, lights=_ALWAYS)
LADYBUG: Final = Critter("ladybug", animals.LADYBUG, _scurry, 5, 2)
MOTH: Final = Critter("moth", animals.MOTH, _flutter, 10, 26, lights=("night",))
FAR_PIGEON: Final = Critter("far pigeon", distant(animals.PIGEON), _scurry, 6, 5)
OTHER_PIGEON: Final = FAR_PIGEON._replace(name="other pigeon", y=3)
# fmt: on
