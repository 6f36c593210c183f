"""Opens the tools: each has a screen and a link of its own name."""

from functools import partial

from bytefall.kit.errors import BadInput
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.tools import TOOLS, ToolContext
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.shell import Shell


class Launcher:
    def __init__(self, shell: Shell, context: ToolContext) -> None:
        self._shell, self._context = shell, context
        self.tools: dict[str, Tool] = {}  # those that have been opened
        self._track_is_asked_for = "track" in shell.browser.query

    def feature(self) -> Feature:
        return Feature(
            screens={name: self._screen(name) for name in TOOLS}, links={"": self._open_link}
        )

    def wants_sound(self) -> bool:
        """Whoever opens a sound tester means to hear it, whatever the games are set to."""
        return self._shell.router.screen in TOOLS or self._shell.settings.sound

    def enter_home(self) -> None:
        if self._track_is_asked_for:
            self._open_link("mixer")
        else:
            self._reset_sound()

    def _screen(self, name: str) -> Screen:
        return Screen(
            lambda: self.tools[name].view(),
            "home",
            enter=partial(self._enter, name),
            leave=lambda _: self.tools[name].leave(),
        )

    def _open_link(self, fragment: str) -> None:
        if fragment not in TOOLS:
            raise BadInput(f"the tools are #{', #'.join(TOOLS)}")
        self._track_is_asked_for = False
        self._shell.router.enter(fragment)

    def _enter(self, name: str) -> None:
        if name not in self.tools:
            self.tools[name] = TOOLS[name].make(self._context)
            self._shell.install(self.tools[name].feature())
        self._shell.router.set_fragment(name)
        self._reset_sound()
        self.tools[name].enter()

    def _reset_sound(self) -> None:
        """The last tool may have tried out other effects, or another output."""
        self._shell.browser.sound.restyle({}, [])
        self._shell.preferences.apply()
