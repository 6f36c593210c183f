"""Fetches the dev pack when a dev switch is on, or the title is tapped."""

from typing import TYPE_CHECKING, Any, Final

from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.events import PackArrived, SettingsChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.pack import Pack
from bytefall.ui.widgets.nodes import Pointer, pointer_area

if TYPE_CHECKING:
    from bytefall.ui.drop.features.dev.dev_mode import DevMode

SECRET_TAPS: Final = "FFFBBB"  # B for BYTE, F for FALL
_SWITCHES: Final = frozenset(("unlockall", "twinkle", "jump"))


class DevSwitches:
    def __init__(self, launcher: Launcher, appearance: Appearance) -> None:
        self._launcher, self._shell, self._appearance = launcher, launcher.shell, appearance
        self._pack: Pack[DevMode] = Pack(self._shell, "dev", self._unpack)
        self._taps = ""

    def feature(self) -> Feature:
        return Feature(listeners=on_any(self._follow, SettingsChanged, PackArrived))

    def title_taps(self) -> dict[str, Any]:
        """The attributes that make a title hear the secret taps."""
        is_release = self._shell.browser.surroundings.edition == "release"
        return {} if is_release else pointer_area(self._hear, 2, 1)

    def _hear(self, tap: Pointer) -> None:
        self._shell.browser.keep_view()
        if tap.phase == "down":
            self._taps = (self._taps + ("F" if tap.column else "B"))[-len(SECRET_TAPS) :]
            self._follow()

    def _follow(self) -> None:
        if self._taps or not _SWITCHES.isdisjoint(self._shell.browser.switches):
            self._pack.fetch()
        if self._pack.value and self._taps == SECRET_TAPS:
            self._taps = ""
            self._pack.value.toggle()

    def _unpack(self) -> "DevMode":
        from bytefall.ui.drop.features.dev.dev_mode import DevMode

        dev_mode = DevMode(self._launcher, self._appearance)
        self._shell.install(dev_mode.feature())
        return dev_mode
