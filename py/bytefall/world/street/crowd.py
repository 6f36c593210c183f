"""What passes along the street and over it, and what the bots make of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from bytefall.world.acts import offstage, until, wait, walk_off
from bytefall.world.art import Art, Collage
from bytefall.world.bots.bot import Bot, Reaction
from bytefall.world.marks import Burst, Stamp, Z
from bytefall.world.street import fixtures, skyline
from bytefall.world.street.figures import FIGURES, Figure, person
from bytefall.world.street.smoothing import smoothed
from bytefall.world.street.upstairs import DECK_TOP
from bytefall.world.street.view import CITY_RATE, FOOT, TOWERS_RATE, View
from bytefall.world.things import Script, Thing

LIGHT_STEP: Final = 4
_MOST: Final = 11
_PEOPLE_PERCENT: Final = 45
_STOP_PERCENT: Final = 25  # at each window that it passes
_CLOSE: Final = 12
_QUIET_SECONDS: Final = 4  # after any bot has noticed something
_SATED_SECONDS: Final = 18  # before the same one does again
_SIGHTS: Final = {
    "window": Reaction("skeptic", "hmm", fun=0.05),
    "fire": Reaction("vibing", "warm...", seconds=3, temper=-0.1),
    "steam": Reaction("surprised", "ack!", "jump"),
    "sputter": Reaction("worried", "bzzt?"),
}
_TRAIN_OVERHEAD: Final = Reaction("scared", "!!", "shake")
_TRAIN_FAR_OFF: Final = Reaction("normal", "^")


@lru_cache(maxsize=384)
def lit_figure(frame: Art, light: str, res: int) -> Collage:
    """Made finer, washed with the light that it stands in, with a sheen on its top edges."""
    fine = smoothed(frame, res)
    art = Collage(frame.width, frame.height, res)
    art.put(fine, 0, 0)
    art.box(light + "a0", 0, 0, art.width, art.height, "atop")
    art.put(fine, 0, -1 / res, blend="atop")
    art.box(light + "1c", 0, 0, art.width, art.height, "atop")
    return art


class Passer(Thing):
    """Anything that crosses one of the layers, and so moves with the pan."""

    def __init__(self, place: Thing, name: str, look: Art, y: float, z: int, rate: float) -> None:
        super().__init__(place.world, name, (look,), y=y, z=z)
        self.place = place
        self.rate = rate
        self.reaction: Reaction | None = None
        offstage(self)

    def set_off(self, script: Script) -> None:
        self.world.add(self, until(lambda: self.place.gone, script))

    def stamp(self) -> Stamp:
        return super().stamp()._replace(alpha=self.place.alpha)


class Walker(Passer):
    def __init__(self, place: Thing, view: View, name: str, figure: Figure) -> None:
        z = Z.PROPS - place.world.dice.between(1, 2)
        super().__init__(place, name, figure.look[0], figure.y, z, 1)
        self.view = view
        self.figure = figure
        self.reaction = figure.reaction
        self.fps = 4

    def stamp(self) -> Stamp:
        lights = self.view.light_along
        light = lights[int(self.view.along_street(self.x) / LIGHT_STEP) % len(lights)]
        return super().stamp()._replace(art=lit_figure(self.art, light, self.view.front.res))

    def cross(self) -> Script:
        dice, look = self.world.dice, self.figure.look
        windows = {int(each.x) // 2 for each in self.view.front.sights if each.kind == "window"}
        for _ in walk_off(self, self.figure.speed):
            self.look = look[1:] if len(look) == 3 else look
            here = int(self.view.along_street(self.x)) // 2
            if here in windows and self.figure.stops:
                windows.remove(here)
                if dice.percent(_STOP_PERCENT):
                    self.look = look[:1] if len(look) == 3 else look
                    yield from wait(dice.uniform(2, 7))
            yield


def passers(place: Thing) -> list[Passer]:
    return [thing for thing in place.world.things if isinstance(thing, Passer)]


def send_walker(place: Thing, view: View, anywhere: bool = False) -> None:
    world = place.world
    name = world.dice.weighted(view.front.street.crowd.items())
    figure = FIGURES[name]
    if world.wishes.get("people") in ("1", "on") and world.dice.percent(_PEOPLE_PERCENT):
        name, figure = "person", person(world.dice)
    walker = Walker(place, view, name, figure)
    if anywhere:
        walker.x = world.dice.uniform(0, world.width)
    walker.set_off(walker.cross())


def throng(place: Thing, view: View) -> Script:
    world = place.world
    while True:
        wanted = min(_MOST, view.front.street.busy * world.width / 60)
        if sum(isinstance(each, Walker) for each in passers(place)) < wanted:
            send_walker(place, view, anywhere=place.alpha < 1)
        yield from wait(world.dice.uniform(1, 5) if place.alpha == 1 else 0.1)


def _thunder_along(train: Passer) -> Script:
    world = train.world
    for _ in walk_off(train, 95):
        if world.ticks % 4 == 0 and not world.reduced:
            x = train.x + world.dice.choice((-75, -25, 25, 75))
            world.burst(
                Burst(train.z, ("#ffffff", "#9fe6ff"), x, train.y + 18, 6, 22, 60, 0.4, 0.5)
            )
        yield


def traffic(place: Thing, view: View) -> Script:
    dice, res = place.world.dice, view.front.res
    while True:
        for _ in range(dice.between(3, 6)):
            y = dice.between(56, 80)
            car = Passer(place, "flying car", fixtures.FLYING_CAR, y, Z.FAR + 2, TOWERS_RATE)
            car.set_off(walk_off(car, dice.uniform(30, 50)))
            yield from wait(dice.uniform(3, 8))
        if view.front.street.tracks:
            train = Passer(place, "train", skyline.train(1, res), FOOT + DECK_TOP, Z.GROUND, 1)
            train.reaction = _TRAIN_OVERHEAD
            train.set_off(_thunder_along(train))
        else:
            art = skyline.train(0.5, res)
            train = Passer(place, "train", art, skyline.RAIL, Z.FAR + 6, CITY_RATE)
            train.reaction = _TRAIN_FAR_OFF
            train.set_off(walk_off(train, 42))


def _noticeable(place: Thing, view: View, bot: Bot) -> Iterator[tuple[Reaction, float]]:
    for passer in passers(place):
        if passer.reaction and abs(passer.x - bot.x) < max(_CLOSE, passer.size[0] / 2):
            yield passer.reaction, passer.x
    for sight in view.front.sights:
        x = view.in_lane(sight.x)
        lingering = sight.kind != "window" or not bot.walking
        if abs(x - bot.x) < _CLOSE and lingering and sight.showing(place.world):
            yield _SIGHTS[sight.kind], x


def noticing(place: Thing, view: View) -> Script:
    """One bot at a time."""
    world = place.world
    sated_until: dict[str, float] = {}
    while True:
        yield from wait(0.3)
        ready = [bot for bot in world.bots if sated_until.get(bot.name, 0) < world.time]
        seen = [(bot, *each) for bot in ready for each in _noticeable(place, view, bot)]
        if seen:
            bot, reaction, x = world.dice.choice(seen)
            if bot.react(reaction, toward=x):
                sated_until[bot.name] = world.time + _SATED_SECONDS
                yield from wait(_QUIET_SECONDS)
