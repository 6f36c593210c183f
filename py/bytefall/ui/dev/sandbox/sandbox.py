"""A world of its own, which earns nothing and remembers nothing, and what its buttons do."""

from typing import Final

from bytefall.sound.tracks import COMPOSED
from bytefall.ui.dev.audio.player import SongPlayer
from bytefall.ui.dev.drafts import Drafts
from bytefall.ui.dev.frames.animation import draft_of
from bytefall.ui.dev.sandbox.minds import Reading, read_minds
from bytefall.ui.dev.sandbox.picture import RESOLUTION, SandboxPicture
from bytefall.ui.dev.viewport import Viewport
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.world.showing import Showing
from bytefall.world.bots import crew, pastimes, routine
from bytefall.world.bots.bot import Bot
from bytefall.world.bots.figure import INKS
from bytefall.world.simulation import new_world
from bytefall.world.visitors.table import VISITORS
from bytefall.world.world import World, slug

STREET: Final = "CYBERPUNK STREET"
BARE: Final = "the-grid"

_TOP: Final = 60  # CSS pixels down to the stage, as the style sheet has the title bar
_HEIGHTS: Final = (136, 300)
_SHARE: Final = 0.34  # of the screen's height
_SCALE_OF_HEIGHT: Final = 90
_MOST_OF_A_KIND: Final = 3


class Sandbox:
    def __init__(
        self, shell: Shell, drafts: Career[Drafts], player: SongPlayer, viewport: Viewport
    ) -> None:
        self.shell, self.player = shell, player
        self._browser, self._drafts, self._viewport = shell.browser, drafts, viewport
        self.picture = SandboxPicture()
        self.minds: dict[str, Reading] = {}
        self.showing = Showing(shell, shell.browser.new_seed(), self._follow_world)
        self.showing.picture, self.showing.sandboxed = self.picture, True
        self._usual_detail = self.showing.most_detail
        self._begin({"bots": "0", "scene": BARE}, due=[*INKS][:2])

    @property
    def world(self) -> World:
        return self.showing.world

    @property
    def height(self) -> int:
        return max(_HEIGHTS[0], min(_HEIGHTS[1], round(self._viewport.room.height * _SHARE)))

    def show(self) -> None:
        """Runs the world if it is in view, and else rests it."""
        room, height = self._viewport.room, self.height
        if room.width and self.shell.active and self.shell.router.screen == "bots":
            scale = max(2, height // _SCALE_OF_HEIGHT)
            self.showing.show("lane", room, height, scale, room.height - _TOP - height)
        else:
            self.showing.rest()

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
            self.shell.feedback.refuse("NO BOT CAN, JUST NOW")
        for bot in able:
            if bot.free:
                bot.interrupt(pastime.script(bot))

    def play(self, track: str) -> None:
        """The bots put their headphones on as soon as they hear it."""
        self.player.toggle(COMPOSED[track])

    def dance(self, on: bool) -> None:
        drawn = draft_of(self._drafts.now.animation) if on else None
        self.picture.dances = {name: drawn.dance(name) for name in INKS} if drawn else {}

    def set_pixel_mode(self, on: bool) -> None:
        self.picture.pixel_mode = on
        self.showing.most_detail = RESOLUTION if on else self._usual_detail
        self.show()

    def send(self, visitor: str) -> None:
        if len(self.world.named(visitor)) >= _MOST_OF_A_KIND:
            self.shell.feedback.refuse("ALREADY HERE")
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
        self.showing.world = new_world(self._browser.new_seed(), self._browser.now, wishes)
        self._due = due  # the bots that come in once it has a size and a season
        self._shown: object = None
        self.show()

    def _follow_world(self) -> None:
        world = self.world
        world.deeds.clear()
        while self._due:
            if not self.bot_called(name := self._due.pop()):
                crew.arrive(world, name)
        if world.music and self.player.song:
            for bot in (bot for bot in world.bots if not bot.drum):
                pastimes.put_on_headphones(bot)
        self.minds = read_minds(world)
        before, self._shown = self._shown, (self.minds, world.seasons, world.scene, world.weather)
        if self._shown == before:
            self._browser.keep_view()
