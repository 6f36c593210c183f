"""The pier, and a bot's time on it."""

from functools import cache, partial
from math import pi, sin
from typing import Final, NamedTuple

from bytefall.world.acts import over, tween, until, wait
from bytefall.world.art import Art, Collage, Sprite
from bytefall.world.bots.bot import Bot, Habit, Reaction
from bytefall.world.brush import pattern, tinted
from bytefall.world.letters import HEART
from bytefall.world.marks import Line, Mark, Stamp, Z
from bytefall.world.scenes import animals
from bytefall.world.scenes.critters import splash
from bytefall.world.scenes.lighting import shade_in
from bytefall.world.things import Script, Thing

FISHING_PERCENT: Final = 22  # of a bot's stops, while the pier is free
_AGAIN_PERCENT: Final = 55
_STEPS: Final = 4
_STEP_WIDTH: Final = 4
_STEP_HEIGHT: Final = 3
_DECK: Final = _STEPS * _STEP_HEIGHT
_LENGTH: Final = 56
_LEFT_OF_MIDDLE: Final = 20
_STAND: Final = _LENGTH - 9  # these two are from the foot of the steps
_CAST: Final = _LENGTH + 24
_WATER: Final = 10

BOBBER: Final = Sprite(".k. rrr rrr www .w.", {"k": "#35202a", "r": "#ff3b3b", "w": "#ffffff"})
_LIFEBUOY: Final = Sprite(
    ".rwwr. rr..rr w....w w....w rr..rr .rwwr.", {"r": "#ff4d3b", "w": "#ffffff"}
)
BOOT: Final = Sprite(
    "llllg.... bbbbg.... bbby..... bbbb..... bbby..... bbbbblll. bbbbbbbbb kkk.kkkkk",
    {"b": "#7d5230", "l": "#a87848", "k": "#2f2420", "y": "#e6d9a0", "g": "#4fa346"},
)


class Catch(NamedTuple):
    look: tuple[Art, ...]
    percent: float
    reaction: Reaction
    counter: str = ""
    resource: str = ""  # it is kept, and is the player's


def _treasure(resource: str, words: str, percent: float, colour: str, grid: str) -> Catch:
    art = Sprite(grid, {"#": colour, "w": "#ffffff", "k": "#16202a"})
    return Catch((art,), percent, Reaction("happy", words, "jump", 2, -0.2, 0.3), "", resource)


# fmt: off
CATCHES: Final = (
    Catch(animals.FISH, 64, Reaction("happy", "got one!", "stand", 2, -0.15, 0.25), "fish caught"),
    Catch(animals.GOLDEN_FISH, 8, Reaction("love", HEART, "jump", 2.5, -0.3, 0.4), "fish caught"),
    Catch((BOOT,), 18, Reaction("annoyed", "-_-", "stand", 2, 0.08)),
    _treasure("bugs", "bugs!", 4, "#8dff5a",
              ".#...#. ..###.. #.w#w.# .##k##. ###k### .##k##. #.###.#"),
    _treasure("cache", "cache!", 2.6, "#5fd0ff",
              ".#.#.#. ####### .#kkk#. ##kwk## .#kkk#. ####### .#.#.#."),
    _treasure("crypto", "crypto!", 1.8, "#ffc93c",
              "..###.. .w#k##. w#kkk## ##k#### ##kkk## .##k##. ..###.."),
    _treasure("rootkits", "rootkit!", 1.2, "#ff5f8a",
              "..###.. ..#.#.. ####### #wkkkk# #kwkkk# #wkkww# #######"),
    _treasure("master_keys", "master key!", 0.4, "#ffe680",
              ".###....... #w.######## #..#...#.#. .###...#.#."),
)
# fmt: on
_ROBBED: Final = Reaction("hard", "hey! my fish!", "shake", 1.8, temper=0.3, fun=-0.1)


@cache
def _pier_art() -> Collage:
    """Seen from a little above, so that its planks show."""
    art, start = Collage(_LENGTH, _DECK + 12), (_STEPS - 1) * _STEP_WIDTH
    art.box("#0c2a4a58", start + 3, 6, _LENGTH - start - 3, _DECK - 8)
    for x in (start + 5, _LENGTH - 4):
        art.box("#5f4129", x, _DECK, 2, 11)
        art.box("#e6c488", x, _DECK + 10, 2, 1)
    for x in range(start + 7, _LENGTH - 4):
        sag = round(3 * sin(pi * (x - start - 7) / (_LENGTH - start - 12)))
        art.box("#f0e2bd", x, _DECK + 9 - sag)
    art.put(_LIFEBUOY, start + 3, _DECK + 3)
    for x in range(_LENGTH - 4, start, -12):
        art.box("#3f2a1c", x, 4, 3, _DECK - 6)
        art.box("#7a5535", x, 4, 1, _DECK - 6)
        art.box("#ffffffa0", x - 1, 4, 5, 1)
    for step in range(_STEPS):
        left, top = step * _STEP_WIDTH, (step + 1) * _STEP_HEIGHT
        art.box("#6e4a2d", left, 0, _STEP_WIDTH, top)
        art.box("#e6c488", left, top - 1, _STEP_WIDTH, 2)
    art.box("#4f3524", start, _DECK - 3, _LENGTH - start, 2)
    art.box("#e6c488", start, _DECK - 1, _LENGTH - start, 4)
    art.put(pattern("...# ...# ..#. ..#.", "#a37844", _LENGTH - start, 4), start, _DECK - 1)
    return art


class Tackle(Thing):
    """The bobber, or the catch on the hook, with the line and rod that lead back to the bot."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.world, "bobber", (BOBBER,), bot.x + 20, bot.y + 14, Z.PROPS + 4)
        self.bot = bot
        self.tip = 20.0, 24.0  # of the rod, from the bot's feet
        self.taut = False
        self.lost = False

    def draw(self) -> list[Mark]:
        bot = self.bot
        tip = bot.x + self.tip[0], bot.y + self.tip[1]
        knot = self.x, self.y + self.size[1] - self.sunk
        sag = (tip[0] + knot[0]) / 2, (tip[1] + knot[1]) / 2 - (0 if self.taut else 3)
        rod = Line(self.z, "#4f3020", ((bot.x + 7, bot.y + 6), tip))
        return [self.stamp(), rod, Line(self.z, "#f4f8ffc0", (tip, sag, knot), thickness=0.5)]

    def fling(self, x: float, y: float, seconds: float, height: float) -> Script:
        from_x, from_y = self.x, self.y
        for share in over(seconds):
            self.x = from_x + (x - from_x) * share
            self.y = from_y + (y - from_y) * share + 4 * height * share * (1 - share)
            yield

    def spook(self) -> None:
        self.lost, self.on_poke = True, None
        self.world.count("fish lost")
        splash(self.world, self.x, self.y)


class Pier(Thing):
    """`x` is the foot of its steps."""

    def __init__(self, place: Thing) -> None:
        super().__init__(place.world, "pier", x=place.world.width // 2 - _LEFT_OF_MIDDLE)
        self.place = place
        self.angler: Bot | None = None

    def stand(self) -> Script:
        world = self.world
        world.conditions.add("pier")
        world.pastimes["fishing"] = Habit(
            lambda _: 0 if self.angler else FISHING_PERCENT, self.visit
        )
        try:
            while not self.place.gone:
                self._keep_to_the_middle()
                art = tinted(_pier_art(), shade_in(world))
                self.marks = (Stamp(Z.PROPS, art, self.x + _LENGTH / 2, alpha=self.place.alpha),)
                yield
        finally:
            world.conditions.discard("pier")
            world.pastimes.pop("fishing", None)

    def _keep_to_the_middle(self) -> None:
        x = self.world.width // 2 - _LEFT_OF_MIDDLE
        if x != self.x and self.angler:
            self.angler.interrupt(wait(0.5))
        self.x = x

    def visit(self, bot: Bot) -> Script:
        if self.angler:
            return
        self.angler = bot
        try:
            yield from until(lambda: self.gone, self._outing(bot))
        finally:
            self.angler = None

    def _outing(self, bot: Bot) -> Script:
        yield from bot.stroll(self.x - 4)
        bot.z, bot.on_poke = Z.PROPS + 2, partial(bot.say, "shh!")
        yield from self._tread(bot, self.x + _STAND)
        bot.gaze = 1
        again = True
        while again:
            tackle = Tackle(bot)
            self.world.add(tackle, wait(600))
            try:
                yield from self._cast(bot, tackle)
            finally:
                tackle.leave()
            bot.face = None
            again = self.world.dice.percent(_AGAIN_PERCENT)
        yield from self._tread(bot, self.x - 4)

    def _tread(self, bot: Bot, x: float) -> Script:
        for _ in bot.stroll(x):
            step = (bot.x - self.x) // _STEP_WIDTH + 1
            bot.y = _STEP_HEIGHT * min(_STEPS, max(0, step))
            yield

    def _cast(self, bot: Bot, tackle: Tackle) -> Script:
        tackle.tip, tackle.x, tackle.y = (-4, 30), bot.x - 9, bot.y + 18
        yield from wait(0.5)
        tackle.tip = 22, 20
        yield from tackle.fling(self.x + _CAST, _WATER, 0.7, 14)
        splash(self.world, tackle.x, _WATER)
        tackle.on_poke = tackle.spook
        yield from until(lambda: tackle.lost, self._await_bite(bot, tackle))
        tackle.on_poke = None
        if tackle.lost:
            yield from bot.reacting(_ROBBED)
        else:
            catch = self.world.dice.weighted((each, each.percent) for each in CATCHES)
            yield from self._land(bot, tackle, catch)

    def _await_bite(self, bot: Bot, tackle: Tackle) -> Script:
        dice = self.world.dice
        for _ in range(dice.between(3, 7)):
            yield from tween(tackle, 0.7, sunk=1.5)
            yield from tween(tackle, 0.7, sunk=0.5)
        for _ in range(dice.between(2, 3)):
            tackle.sunk = 3
            yield from tween(tackle, 0.3, sunk=1)
            yield from wait(dice.uniform(0.2, 0.8))
        tackle.sunk, tackle.taut, tackle.tip, bot.face = 5, True, (23, 14), "surprised"
        bot.say("!")
        splash(self.world, tackle.x, _WATER)
        yield from wait(0.9)

    def _land(self, bot: Bot, tackle: Tackle, catch: Catch) -> Script:
        tackle.look, tackle.sunk, tackle.tip = catch.look, 0, (17, 22)
        yield from tackle.fling(bot.x + 17, bot.y + 8, 0.8, 8)
        if catch.counter:
            self.world.count(catch.counter)
        if catch.resource:
            self.world.reward(catch.resource)
        yield from bot.reacting(catch.reaction)
        if catch.resource:
            yield from tween(tackle, 0.6, scatter=1)
            return
        thrown = self.world.add(Thing(self.world, "catch", catch.look, z=tackle.z), wait(1))
        tackle.leave()
        for _ in tackle.fling(self.x + _CAST - 4, _WATER, 0.7, 9):
            thrown.x, thrown.y = tackle.x, tackle.y
            yield
        thrown.leave()
        splash(self.world, thrown.x, _WATER)
        yield from wait(0.8)
