"""Byterrium's world: it fills the screen, and is at the place that the player chose."""

from typing import Any, Final

from bytefall.career.world.save import Byterrium
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PlaceChanged, SettingsChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.world.room import Room
from bytefall.ui.world.services import SidewaysService
from bytefall.ui.world.showing import Showing
from bytefall.world.seasons.winter import is_icy
from bytefall.world.travel import travel
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import World, slug

GRID: Final = "THE GRID"
PLACES: Final = (
    GRID, "MEADOW", "LAKE", "BEACH", "WOODLAND", "FARM", "CITY", "DESERT", "SNOWFIELD",
)  # fmt: skip
_VIEW: Final = (170, 110)  # the least of the world that shows, in its own pixels
_WIDEST_PHONE: Final = 600


def _conditions(world: World) -> list[str]:
    """WINTER's own snow, and fog, come on top of any weather."""
    names = [world.weather] if world.weather else []
    if is_icy(world) and not any(WEATHERS[name].falls == "snow" for name in names):
        names.append("SNOW")
    if world.named("fog"):
        names.append("FOG")
    return names or ["CLEAR"]


class Terrarium:
    def __init__(self, shell: Shell, career: Career[Byterrium]) -> None:
        self._shell, self._browser, self._career = shell, shell.browser, career
        self._room = Room()
        self.showing: Showing | None = None  # once the screen has been measured
        self.report: tuple[str, ...] = ()  # the place, the time, the weather and the moon
        self.cannot_turn = False
        shell.browser.listen("world-room", self._hear_of_room)
        shell.browser.listen("cannot-turn", lambda _: setattr(self, "cannot_turn", True))

    def feature(self) -> Feature:
        return Feature(
            listeners=on_any(self._show, PlaceChanged, VisibilityChanged, SettingsChanged)
        )

    def is_at(self, place: str) -> bool:
        """Or on its way there."""
        return self.showing is not None and self.showing.world.wishes["scene"] == slug(place)

    def travel_to(self, place: str) -> None:
        self._shell.router.back()
        self._career.update(place=place)
        if self.showing:
            travel(self.showing.world, slug(place))
        self._browser.say(f"Travelling to {place}.")

    @property
    def asks_to_be_turned(self) -> bool:
        upright = self._room.width < min(self._room.height, _WIDEST_PHONE)
        return upright and not self._career.now.upright

    def turn(self) -> None:
        SidewaysService(self._browser).turn()

    def stay_upright(self) -> None:
        self._career.update(upright=True)

    def _show(self) -> None:
        if not self.showing:
            return
        if self._shell.active and not self._shell.router.screen_is_hidden:
            room = self._room
            scale = max(2, round(min(room.width / _VIEW[0], room.height / _VIEW[1])))
            self.showing.show("byterrium", room, room.height, scale)
        else:
            self.showing.rest()

    def _hear_of_room(self, measures: list[Any]) -> None:
        self._room = Room(*measures)
        self.showing = self.showing or self._make_world()
        self._show()

    def _make_world(self) -> Showing:
        if not self._career.now.landscape:
            self._career.update(landscape=self._browser.new_seed())
        saved = self._career.now
        showing = Showing(self._shell, self._browser.new_seed(), self._follow_world)
        world = showing.world
        world.seed = saved.landscape  # the dice are this visit's own
        world.wishes.setdefault("scene", slug(saved.place if saved.place in PLACES else GRID))
        return showing

    def _follow_world(self) -> None:
        assert self.showing
        world = self.showing.world
        world.deeds.clear()
        time = world.when.moment.local_time
        report = world.scene or GRID, time, *_conditions(world), world.moon
        if report == self.report:
            self._browser.keep_view()
        self.report = report
