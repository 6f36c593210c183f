"""A world of its own, which earns nothing and remembers nothing, and the hands that stir it."""

from typing import TYPE_CHECKING, Final

from bytefall.sound.tracks import COMPOSED
from bytefall.ui.dev.frames.animation import draft_of
from bytefall.ui.dev.sandbox.buttons import buttons
from bytefall.ui.dev.sandbox.picture import RESOLUTION
from bytefall.ui.dev.sandbox.picture import Lens
from bytefall.ui.dev.sandbox.minds import Reading, read_minds
from bytefall.ui.dev.tool import Tool
from bytefall.ui.widgets.nodes import Node, h
from bytefall.ui.world.showing import Showing
from bytefall.world.bots import crew, pastimes, routine
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import INKS
from bytefall.world.simulation import new_world
from bytefall.world.visitors.table import VISITORS
from bytefall.world.world import World, slug

if TYPE_CHECKING:
    from bytefall.ui.dev.page import DevPage

STREET: Final = "CYBERPUNK STREET"
BARE: Final = "the-grid"

_TOP: Final = 60  # CSS pixels down to the stage, as the style sheet has the title bar
_HEIGHTS: Final = (136, 300)
_SHARE: Final = 0.34  # of the screen's height
_SCALE_OF_HEIGHT: Final = 90
_MOST_OF_A_KIND: Final = 3


class Sandbox(Tool):
    def __init__(self, page: "DevPage") -> None:
        super().__init__(page)
        self.lens = Lens()
        self.minds: dict[str, Reading] = {}
        self.showing = Showing(page, self.browser.new_seed(), self._follow_world)
        self.showing.picture, self.showing.sandboxed = self.lens, True
        self._usual_detail = self.showing.most_detail
        self._begin({"bots": "0", "scene": BARE}, due=[*INKS][:2])

    @property
    def world(self) -> World:
        return self.showing.world

    @property
    def _height(self) -> int:
        return max(_HEIGHTS[0], min(_HEIGHTS[1], round(self.page.room.height * _SHARE)))

    def enter(self) -> None:
        self.dance(bool(self.lens.dances))

    def settle(self) -> None:
        room, height = self.page.room, self._height
        if room.width and self.page.in_use:
            scale = max(2, height // _SCALE_OF_HEIGHT)
            self.showing.show("lane", room, height, scale, room.height - _TOP - height)
        else:
            self.showing.rest()
        self.page.turntable.settle(visualizer=False)

    def leave(self) -> None:
        self.showing.rest()
        self.page.turntable.switch_off()

    def view(self) -> Node:
        world = self.world
        report = [*(season.name for season in world.seasons), world.scene, world.weather]
        stage = h(
            "div.terrace",
            h("p", " // ".join(filter(None, report))),
            style={"--height": f"{self._height}px"},
        )
        tabs, controls = buttons(self)
        return self.bench("BOT SANDBOX", stage, controls, tabs=tabs)

    # What the buttons do

    def bot_called(self, name: str) -> Bot | None:
        return next((bot for bot in self.world.bots if bot.name == name), None)

    def call_or_dismiss(self, name: str) -> None:
        if bot := self.bot_called(name):
            bot.engage(routine.leaving(bot))
        else:
            crew.arrive(self.world, name)

    def set_temper(self, temper: float) -> None:
        for bot in self.world.bots:
            bot.needs.temper = temper
        self.minds = read_minds(self.world)

    def start_pastime(self, name: str) -> None:
        """Those that have no wish for it at all lack something that it needs, such as company."""
        pastime = pastimes.PASTIMES[name]
        if not (able := [bot for bot in self.world.bots if bot.free and pastime.wish(bot)]):
            self.page.refuse("NO BOT CAN, JUST NOW")
        for bot in able:
            if bot.free:
                bot.interrupt(pastime.script(bot))

    def play(self, track: str) -> None:
        """The bots put their headphones on as soon as they hear it."""
        turntable, song = self.page.turntable, COMPOSED[track]
        turntable.put_on(None if turntable.song is song else song)

    def dance(self, on: bool) -> None:
        drawn = draft_of(self.page.save.progress.animation) if on else None
        self.lens.dances = {name: drawn.dance(name) for name in INKS} if drawn else {}

    def set_pixel_mode(self, on: bool) -> None:
        self.lens.pixel_mode = on
        self.showing.most_detail = RESOLUTION if on else self._usual_detail

    def send(self, visitor: str) -> None:
        if len(self.world.named(visitor)) >= _MOST_OF_A_KIND:
            self.page.refuse("ALREADY HERE")
        else:
            self.world.start(visitor, VISITORS[visitor].script)

    def wish(self, name: str, value: str) -> None:
        self.world.wishes[name] = value

    def rebuild(self, **wishes: str) -> None:
        """For what is settled only as a world, a place or a bot begins, such as a costume."""
        here = [bot.name for bot in self.world.bots]
        self._begin(self.world.wishes | {"prop": "", "fog": ""} | wishes, here or self._due)

    def bring_fog(self, kind: str, season: str) -> None:
        self.rebuild(fog=kind, season=season, scene=BARE)

    def bring_prop(self, prop: str) -> None:
        """Bots push one in as they arrive."""
        self.rebuild(prop=slug(prop))

    def to_the_street(self, name: str, value: str) -> None:
        self.rebuild(scene=slug(STREET), **{name: value})

    def cut_in(self) -> None:
        self.world.wishes |= {"scene": slug(STREET), "closeup": "now"}
        if not self.world.bots:
            crew.arrive(self.world)

    def _begin(self, wishes: dict[str, str], due: list[str]) -> None:
        self.showing.rest()
        self.showing.world = new_world(self.browser.new_seed(), self.browser.now, wishes)
        self._due = due  # the bots that come in once it has a size and a season
        self._shown: object = None

    def _follow_world(self) -> None:
        world = self.world
        world.deeds.clear()
        while self._due:
            if not self.bot_called(name := self._due.pop()):
                crew.arrive(world, name)
        if world.music and self.page.turntable.song:
            for bot in (bot for bot in world.bots if not bot.drum):
                pastimes.put_on_headphones(bot)
        self.minds = read_minds(world)
        before, self._shown = self._shown, (self.minds, world.seasons, world.scene, world.weather)
        if self._shown == before:
            self.browser.keep_view()
