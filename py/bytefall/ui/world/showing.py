"""A world on a page's screen: it ticks while there is a window on it, and at no other time."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, Final, NamedTuple

from bytefall.career.shared.save import Save
from bytefall.career.world.save import MINDS
from bytefall.ui.look.appearance import CHOICES
from bytefall.ui.shell.shell import Rest, Shell
from bytefall.ui.world.room import Room
from bytefall.ui.world.services import LaneService
from bytefall.world.bots.figure import WIDTH
from bytefall.world.marks import FLOOR
from bytefall.world.picture import FIELDS, Picture
from bytefall.world.simulation import new_world
from bytefall.world.things import TICKS_A_SECOND
from bytefall.world.world import Music, Venue

SWITCHES: Final = (
    "season", "scene", "weather", "visitor", "fog", "virus", "street", "res", "people", "bots",
    "headphones", "prop", "closeup",
)  # fmt: skip
_SHARP: Final = 3  # of the screen's pixels to one of the world's
_REMEMBER_TICKS: Final = 30 * TICKS_A_SECOND


class Window(NamedTuple):
    venue: Venue
    width: int  # these three are in the world's pixels
    height: int
    floor: int
    most_detail: int  # of the canvas's pixels to one of the world's
    scale: float  # CSS pixels to one of them
    bottom: int  # CSS pixels up the screen
    reduced: bool


class Pace(NamedTuple):
    tick_ms: int
    glides: bool  # painted at the screen's rate, and not just once a tick


SMOOTH: Final = Pace(1000 // TICKS_A_SECOND, glides=True)
STEPPED: Final = SMOOTH._replace(glides=False)
NAPPING: Final = Pace(1500, glides=False)


def _veil(room: Room, scale: float, lift: int) -> dict[str, str]:
    """Where the page's content dims the world: less, if the bots have nowhere else to be seen."""
    left, right = (room.left, room.right) if room.is_clear_beside else (0, room.width)
    low, high = room.below - lift, room.height - room.top - lift
    edges = {"left": left, "right": right, "low": low, "high": high}
    seen_elsewhere = room.is_clear_beside or room.is_clear_below(scale)
    strength = {"strength": "12%" if seen_elsewhere else "55%"}
    return {side: f"{at}px" for side, at in edges.items()} | strength


class Showing:
    def __init__(self, shell: Shell, seed: str, on_change: Callable[[], object]) -> None:
        """`on_change` runs after each tick and poke, and may call `Browser.keep_view`."""
        self._shell = shell
        self._browser = browser = shell.browser
        self._glue = LaneService(browser)
        self._on_change = on_change
        self.sandboxed = False  # it ignores the switches, and is a preview all the same
        self.most_detail = 6
        self._switched = self._read_switches()
        self.world = new_world(seed, browser.now, self._switched)
        self.world.minds = dict(Save(MINDS, browser.local).progress.bots)
        self.picture = Picture()
        self.shown_ms = 0  # unlike the world's time, it goes on through a nap
        self._rest: Rest = "awake"
        self._pace = SMOOTH
        self._open = False
        self._once_open: Callable[[], None] | None = None
        self._shown: tuple[Window, Room] | None = None
        browser.listen("world-open", self._hear_of_screen)
        browser.listen("world-tick", self.tick)
        browser.listen("world-poke", self.hear_of_tap)
        self._glue.open(FIELDS)

    @property
    def previewing(self) -> bool:
        unlocked = self._browser.switch("unlockall") is not None
        return self.sandboxed or unlocked or bool(self._switched)

    def show(self, venue: Venue, room: Room, height: float, scale: float, lift: int = 0) -> None:
        """As wide as the room; `height`, and the `lift` off its foot, are in CSS pixels.

        If the glue is not ready, it is shown as soon as it is.
        """
        if not self._open:
            self._once_open = partial(self.show, venue, room, height, scale, lift)
            return
        size = ceil(room.width / scale), ceil(height / scale) - FLOOR, FLOOR
        reduced = self._shell.preferences.reduced_motion
        window = Window(venue, *size, self.most_detail, scale, room.inset + lift, reduced)
        if self._shown == (window, room):
            return
        self._shown = window, room
        world = self.world
        world.venue, world.width, world.height = venue, window.width, window.height
        world.reduced = window.reduced
        world.sharp = scale * room.pixel_ratio >= _SHARP
        if room.is_clear_below(scale):
            world.screened, world.clearance = (0, 0), (room.below - lift) / scale - FLOOR
        else:
            world.screened = room.left / scale - WIDTH, room.right / scale + WIDTH
            world.clearance = world.height
        self._glue.run(window, _veil(room, scale, lift))

    def rest(self) -> None:
        self._once_open = None
        if self._shown:
            self._shown = None
            self._glue.rest()

    def follow(self, rest: Rest) -> None:
        """Without this it stays awake, as a world that is watched on purpose should."""
        self._rest = rest
        self._keep_pace()

    def poke(self, x: float, y: float) -> bool:
        poked = self.world.poke(x, y)
        if poked:
            self._browser.sound.play("tick")
            self._remember()
        self._on_change()
        return poked

    def _hear_of_screen(self, _: None) -> None:
        self._open = True
        self._glue.pace(self._pace)
        if self._once_open:
            self._once_open()

    def tick(self, music: list[Any] | None) -> None:
        if not self._shown:
            self._browser.keep_view()
            return
        world = self.world
        self._follow_switches()
        world.music = Music(*music) if music else None
        self.shown_ms += self._pace.tick_ms
        if self._pace != NAPPING:
            world.tick(self._browser.now)
            if world.ticks % _REMEMBER_TICKS == 0:
                self._remember()
        self.picture.nap.tick(world, wanted=self._rest == "asleep")
        self._glue.show(self.picture.changes(world))
        self._keep_pace()
        self._on_change()

    def hear_of_tap(self, point: list[float]) -> None:
        """What is behind the page's content is out of reach."""
        x, y = point
        if self._shown:
            window, room = self._shown
            up = window.bottom - room.inset + (y + FLOOR) * window.scale
            if not room.is_content(x * window.scale, room.height - up):
                self.poke(x, y)

    def _keep_pace(self) -> None:
        pace = SMOOTH if self._rest == "awake" else STEPPED
        if self._rest == "asleep" and self.picture.nap.asleep:
            pace = NAPPING
        if pace != self._pace:
            self._pace = pace
            self._glue.pace(pace)

    def _read_switches(self) -> dict[str, str]:
        """Without those that the page has said do not exist."""
        asked = {name: value for name in SWITCHES if (value := self._browser.switch(name))}
        return {name: value for name, value in asked.items() if value in CHOICES.get(name, [value])}

    def _follow_switches(self) -> None:
        """Only those that the dev page has changed, since the page has wishes of its own."""
        before, self._switched = self._switched, self._read_switches()
        for name, _ in () if self.sandboxed else before.items() ^ self._switched.items():
            self.world.wishes[name] = self._switched.get(name, "")

    def _remember(self) -> None:
        world = self.world
        if self.previewing or not world.bots:
            return
        for bot in world.bots:
            bot.remember()
        stored = Save(MINDS, self._browser.local).progress.bots  # another tab may have added some
        self._shell.note_in(MINDS, bots=stored | world.minds)
