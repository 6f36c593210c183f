"""The world: its things, the conditions that they share, and what it has to tell the career."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeVar

from bytefall.career.drop.sightings import Deed
from bytefall.career.world.save import Mind
from bytefall.kit.calendar import Moment
from bytefall.world.acts import wait
from bytefall.world.dice import Dice, dice
from bytefall.world.marks import HEADROOM, Burst, Mark
from bytefall.world.speech import place_bubbles
from bytefall.world.things import TICK, Script, Thing
from bytefall.world.when import Light, when_at

if TYPE_CHECKING:
    from bytefall.world.bots.bot import Bot, Habit
    from bytefall.world.seasons.rows import Season

ThingT = TypeVar("ThingT", bound=Thing)

Venue = Literal["start", "lane", "saver", "byterrium"]
# gloomy: no cheer on any face. foggy: the bots keep to themselves, and nothing visits.
# pier: nothing is pushed in. haunted: the forest stands. dark: the bots show only their eyes.
Condition = Literal["gloomy", "foggy", "pier", "haunted", "dark"]

_SILENT_TEMPO: Final = 118


class Music(NamedTuple):
    beat: float  # how many have been heard
    tempo: float  # beats a minute
    feel: str = ""  # "gallop", "half-time" or "blast", if the track is metal


class World:
    def __init__(self, seed: str, now: Moment, wishes: Mapping[str, str] | None = None) -> None:
        self.seed = seed
        self.dice: Dice = dice(seed, "world")
        self.when = when_at(now)
        self.ticks = 0
        self.time: float = 0  # seconds lived; it stands still while the lane is covered
        self.venue: Venue = "lane"
        self.width: float = 180  # both may change at any tick
        self.height: float = HEADROOM  # above the floor
        self.screened: tuple[float, float] = (0, 0)  # a stretch that the page stands in front of
        self.clearance: float = HEADROOM  # above this the page is in front
        self.reduced = False  # no flashes or flicker, and fewer specks
        self.sharp = True  # the screen can show a third of a pixel
        self.music: Music | None = None
        # What is asked for and held, as in an address: "season", "scene", "weather" and others.
        self.wishes = dict(wishes or {})

        self.seasons: Sequence[Season] = ()
        self.scene = ""  # by name; empty for the bare grid
        self.weather = ""
        self.light: Light = "day"  # as the sky shows it
        self.moon = ""  # its phase in words, at night
        self.wind = self.dice.side()  # the way that clouds and all that is blown go
        self.conditions: set[Condition] = set()

        self.things: list[Thing] = []
        self.bots: list[Bot] = []
        self.minds: dict[str, Mind] = {}  # of the bots that are away
        self.pastimes: dict[str, Habit] = {}  # on offer to a bot that has stopped
        self.entrances: dict[str, Habit] = {}  # on offer to one that is arriving
        self.deeds: list[Deed] = []

    # Things

    def add(self, thing: ThingT, script: Script) -> ThingT:
        thing.do(script)
        self.things.append(thing)
        return thing

    def start(self, name: str, script: Callable[[Thing], Script]) -> Thing:
        """Adds a thing with no body, which directs others or shows only `marks`."""
        thing = Thing(self, name)
        return self.add(thing, script(thing))

    def show(self, seconds: float, *marks: Mark) -> None:
        self.start("effect", lambda _: wait(seconds)).marks = marks

    def burst(self, burst: Burst) -> None:
        specks = burst.specks // 3 + 1 if self.reduced else burst.specks
        self.show(burst.seconds + TICK, burst._replace(born=self.time, specks=specks))

    def named(self, name: str) -> list[Thing]:
        return [thing for thing in self.things if thing.name == name and not thing.gone]

    def bots_near(self, x: float, reach: float = 9999) -> "list[Bot]":
        """Those in view, nearest first."""
        near = [bot for bot in self.bots if bot.in_view and abs(bot.x - x) <= reach]
        return sorted(near, key=lambda bot: abs(bot.x - x))

    # Questions

    def in_season(self, name: str) -> bool:
        return any(season.name == name for season in self.seasons)

    @property
    def beat(self) -> float:
        """The music's, or a steady one in silence."""
        return self.music.beat if self.music else self.time * _SILENT_TEMPO / 60

    # The career

    def count(self, counter: str) -> None:
        self.deeds.append(Deed("count", counter))

    def collect(self, collection: str, member: str) -> None:
        self.deeds.append(Deed("collect", collection, member))

    def reward(self, resource: str) -> None:
        """One of a resource, by its field in the purse."""
        self.deeds.append(Deed("reward", resource))

    # Input

    def tick(self, now: Moment) -> None:
        self.when = when_at(now, self.when)
        self.ticks += 1
        self.time = self.ticks * TICK
        for thing in self.things:  # those added meanwhile get their first tick too
            if not thing.gone:
                thing.tick()
        self.things = [thing for thing in self.things if not thing.gone]
        self.bots = [bot for bot in self.bots if not bot.gone]
        place_bubbles(self)

    def poke(self, x: float, y: float) -> bool:
        """Pokes whatever is nearest under the finger, and says whether anything was."""
        touched = [thing for thing in self.things if thing.on_poke and thing.touches(x, y)]
        if not touched:
            return False
        thing = min(touched, key=lambda thing: abs(thing.x - x) - thing.z / 10)
        if thing.on_poke:
            thing.on_poke()
        return True


def slug(name: str) -> str:
    """A name as an address writes it: NEW YEAR'S EVE is new-years-eve."""
    return name.lower().replace("'", "").replace(" ", "-")
