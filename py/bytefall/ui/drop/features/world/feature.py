"""The world on the page. It is fetched only once there is somewhere to show it."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.kit.work import Work
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.places import PHONE_CARD, PLAYER_CARD
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import (
    PackArrived,
    PlaceChanged,
    RestChanged,
    SettingsChanged,
    VisibilityChanged,
    on_any,
)
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import switch
from bytefall.ui.widgets.nodes import Child
from bytefall.ui.world.room import Room
from bytefall.ui.world.services import LaneService

if TYPE_CHECKING:
    from bytefall.ui.drop.features.world.lane import Lane

IDLE_MS: Final = 90_000
FETCH_AFTER_MS: Final = 1000  # so that the first taps have Python to themselves
_NEVER_COVERED: Final = (PLAYER_CARD, PHONE_CARD)  # the phone has the Arcade's timed games
# The screens that have a lane, and what on each is the page's own.
_CONTENT: Final = {
    "start": ".title-block, #resume",
    "menu": ".menu-screen > :not(.bar)",
    "game": ".game > :not(.bar)",
    "replay": ".game > :not(.bar)",
    "versus": ".screen > * > :not(.bar)",
}


class World:
    def __init__(self, shell: Shell, career: DropCareer, launcher: Launcher) -> None:
        self._shell, self._career, self._launcher = shell, career, launcher
        self._browser = browser = shell.browser
        self._service = LaneService(browser)
        # If it does not arrive, the game goes on without bots.
        self.pack: Pack[Lane] = Pack(shell, "world", self._unpack)
        self.room = Room()
        self._saving = self._asked = False
        self._told = ("", 0)
        browser.listen("world-room", self._hear_of_room)
        browser.listen("world-idle", lambda _: self._set_saver(True))

    def feature(self) -> Feature:
        kinds = VisibilityChanged, RestChanged, SettingsChanged, GameChanged, PackArrived
        listeners = {PlaceChanged: lambda _: self._set_saver(False), **on_any(self._follow, *kinds)}
        return Feature(listeners=listeners)

    def settings_rows(self) -> Child:
        settings, setter = self._shell.settings, self._shell.preferences.setter
        note = "Comes on after 90 seconds without a touch, but never while a clock runs."
        return [
            switch("WANDERING BOTS", settings.bots, setter("bots")),
            switch("SCREEN SAVER", settings.saver, setter("saver"), note),
        ]

    def _set_saver(self, on: bool) -> None:
        self._saving = on
        self._follow()

    def _follow(self) -> None:
        may_save = self._saver_may_come
        self._saving &= may_save
        told = content, idle_ms = self._content, IDLE_MS if may_save else 0
        if told != self._told:
            self._told = told
            self._service.avoid(content)
            self._service.idle_after(idle_ms)
        paused = self._launcher.current is not None and self._launcher.game.paused
        has_lane = bool(content) and self.room.has_content and not paused
        if lane := self.pack.value:
            lane.show(self.room, saver=self._saving, under_the_page=has_lane)
        elif not self._asked and (self._saving or has_lane):
            self._asked = True
            self._browser.after("world", FETCH_AFTER_MS, self.pack.fetch)

    @property
    def _content(self) -> str:
        shell = self._shell
        return (
            _CONTENT.get(shell.router.screen, "") if shell.settings.bots and shell.in_view else ""
        )

    @property
    def _saver_may_come(self) -> bool:
        shell = self._shell
        if not (shell.settings.saver and shell.active):
            return False
        if any(map(shell.router.is_open, _NEVER_COVERED)):
            return False
        if shell.router.screen != "game":
            return shell.router.screen in ("start", "menu")
        game = self._launcher.game
        return game.over or game.paused or not game.time_matters

    def _hear_of_room(self, measures: list[Any]) -> None:
        self.room = Room(*measures)
        self._browser.keep_view()
        self._follow()

    def _unpack(self) -> "Work[Lane]":
        from bytefall.ui.drop.features.world.loading import make_lane

        return make_lane(self._shell, self._career, partial(self._set_saver, False))
