"""DEV & TESTING: the switches, and a screen for each tool."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from bytefall.kit.errors import BadInput
from bytefall.ui.common.page import Page
from bytefall.ui.dev.drafts import SAVE, Drafts
from bytefall.ui.dev.home import Home
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.tools import TOOLS
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Screen
from bytefall.ui.shell.sharing import Clipboard
from bytefall.ui.widgets.nodes import Node
from bytefall.ui.world.room import Room

if TYPE_CHECKING:
    from bytefall.ui.dev.audio.turntable import Turntable


class DevPage(Page[Drafts]):
    name = "dev"
    first_screen = "home"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.room = Room()
        self.clipboard = Clipboard(self.browser)
        self.tools: dict[str, Tool] = {}
        self._track_is_asked_for = "track" in browser.query
        self.screens["home"] = Screen(Home(self).view, enter=self._arrive_home)
        for name in TOOLS:
            self.screens[name] = Screen(
                partial(self._view_of, name), "home", partial(self.use, name)
            )
        browser.listen("world-room", self._hear_of_room)

    @cached_property
    def turntable(self) -> "Turntable":
        from bytefall.ui.dev.audio.turntable import Turntable

        return Turntable(self)

    def use(self, name: str) -> None:
        if name not in self.tools:
            self.tools[name] = TOOLS[name].make(self)
        self.go(name, name)
        self.tools[name].enter()

    def open_link(self, fragment: str) -> None:
        if fragment not in TOOLS:
            raise BadInput(f"the tools are #{', #'.join(TOOLS)}")
        self._track_is_asked_for = False
        self.use(fragment)

    def wants_sound(self) -> bool:
        """Whoever opens a sound tester means to hear it, whatever the games are set to."""
        return self.place.screen != "home" or super().wants_sound()

    def leave_screen(self) -> None:
        if tool := self.tools.get(self.place.screen):
            tool.leave()

    def go(self, screen: str, fragment: str = "") -> None:
        super().go(screen, fragment)
        # A tool may have tried out other effects, or another output.
        self.browser.sound.restyle({}, [])
        self.apply_settings()

    def settle(self) -> None:
        if tool := self.tools.get(self.place.screen):
            tool.settle()
        super().settle()

    @property
    def in_use(self) -> bool:
        return self.visible and self.save.obstacle != "other-tab"

    def _view_of(self, name: str) -> Node:
        return self.tools[name].view()

    def _arrive_home(self) -> None:
        if self._track_is_asked_for:
            self.open_link("mixer")

    def _hear_of_room(self, measures: list[Any]) -> None:
        self.room = Room(*measures)


PAGE = DevPage
