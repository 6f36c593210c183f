"""A horde of zombies, which now and then breaks into a dance."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from bytefall.world.acts import alongside, edge, shake, tween, wait, walk_off
from bytefall.world.art import Collage
from bytefall.world.marks import Burst, Stamp, Z
from bytefall.world.seasons.paints import PAINTS, Frames, repainted
from bytefall.world.things import Script, Thing
from bytefall.world.visitors.conduct import frightening, spot, until_all_gone
from bytefall.world.visitors.sprites.zombies import CLAWS_UP, ZOMBIE
from bytefall.world.world import World

DANCE_PERCENT: Final = 45
DANCE_BEATS: Final = 16
_LONGEST_DANCE: Final = 20  # seconds, should the music stall
_SPEED: Final = 9
_EARTH: Final = (PAINTS["n"], PAINTS["N"])
_OUTFITS: Final[tuple[dict[str, str], ...]] = (
    {"b": "r", "B": "R", "N": "K", "n": "d"},
    {},
    {"b": "p", "B": "P", "l": "g"},
    {"b": "E", "B": "n", "l": "t", "G": "T", "N": "d"},
)


def _thriller(walking: Frames, claws: Frames) -> tuple[Collage, ...]:
    """Two bars, a pose to each half beat: claws to the right, to the left, and a shuffle."""
    to_one_side = [(claws[0], 1), (claws[1], 2), (claws[0], 3), (claws[1], 2)]
    shuffle = [(walking[0], 0), (walking[1], 1)] * 2
    steps = []
    for figure in (to_one_side, shuffle):
        for way in (1, -1):
            for sprite, shift in figure:
                step = Collage(sprite.width + 6, sprite.height)
                step.put(sprite, 3 + way * shift, 0, flip=way < 0)
                steps.append(step)
    return tuple(steps)


_LOOKS: Final = tuple(repainted(ZOMBIE, **outfit) for outfit in _OUTFITS)
_DANCES: Final = tuple(
    _thriller(look, repainted(CLAWS_UP, **outfit))
    for look, outfit in zip(_LOOKS, _OUTFITS, strict=True)
)


class Zombie(Thing):
    def __init__(self, world: World, number: int) -> None:
        outfit = number % len(_OUTFITS)
        super().__init__(world, "zombie", _LOOKS[outfit])
        self.fps = world.dice.uniform(2, 3)
        self.steps = _DANCES[outfit]
        self.dancing = False
        self.on_poke = self._moan

    def stamp(self) -> Stamp:
        stamp = super().stamp()
        if not self.dancing:
            return stamp
        return stamp._replace(dance=self.steps, beats=len(self.steps) / 2)

    def _moan(self) -> None:
        self.say("BRAAAINS")
        if not (self.sunk or self.dancing or self.alpha < 1):
            self.do(_stagger(self))


def horde(visit: Thing) -> Script:
    world, dice = visit.world, visit.world.dice
    way = dice.side()
    zombies = [Zombie(world, number) for number in range(dice.between(3, 7))]
    for number, zombie in enumerate(zombies):
        zombie.facing = way
        world.add(zombie, _arrive(zombie, number))
    if dice.percent(DANCE_PERCENT):
        yield from wait(4 + 1.8 * len(zombies))
        yield from _dance(world, zombies)
    yield from until_all_gone(zombies)


def _arrive(zombie: Zombie, number: int) -> Script:
    world = zombie.world
    start = edge(zombie, -zombie.facing)
    zombie.x = start - zombie.facing * 16 * number
    if number and world.dice.percent(35):
        zombie.x, zombie.sunk = (start + spot(world)) / 2, zombie.size[1]
        yield from wait(number)
        yield from _claw_up(zombie)
    elif "haunted" in world.conditions:
        zombie.x, zombie.alpha = start + zombie.facing * (30 + 3 * number), 0
        yield from wait(2 * number)
        yield from tween(zombie, 1.5, alpha=1)
    yield from _shuffle(zombie)


def _claw_up(zombie: Zombie) -> Script:
    for depth in (15, 8, 0):
        zombie.world.burst(Burst(Z.NEAR, _EARTH, zombie.x, 1, speed=22))
        yield from tween(zombie, 0.4, sunk=depth)
        yield from shake(zombie, 0.4)


def _shuffle(zombie: Zombie) -> Script:
    for _ in alongside(walk_off(zombie, _SPEED), frightening(zombie, 20, bolt_percent=30)):
        yield
        while zombie.dancing:
            yield


def _stagger(zombie: Zombie) -> Script:
    yield from tween(zombie, 0.3, x=zombie.x - zombie.facing * 5)
    yield from shake(zombie)
    yield from _shuffle(zombie)


def _dance(world: World, zombies: Sequence[Zombie]) -> Script:
    """Four bars, from the start of the next one."""
    first, give_up = ceil(world.beat / 4) * 4, world.time + _LONGEST_DANCE
    while first - 4 <= world.beat < first + DANCE_BEATS and world.time < give_up:
        for zombie in zombies:
            zombie.dancing = world.beat >= first and not zombie.sunk
        yield
    for zombie in zombies:
        zombie.dancing = False
