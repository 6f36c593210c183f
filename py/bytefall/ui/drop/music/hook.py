"""The page's hold on its music, which costs nothing until the player has touched the page."""

from functools import cached_property
from typing import TYPE_CHECKING, Final

from bytefall.ui.common.nodes import Node
from bytefall.ui.common.widgets import button

if TYPE_CHECKING:
    from bytefall.ui.drop.music.jukebox import Jukebox
    from bytefall.ui.drop.page import DropPage

_AFTER_TAP_MS: Final = 250  # so that the tap itself is answered first
_SWITCHES: Final = ("sound", "music")


class Music:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._allowed = False
        answer = page.browser.listen("first-tap", self._allow)
        page.browser.call("sound", "afterFirstTap", _AFTER_TAP_MS, answer)

    @cached_property
    def jukebox(self) -> "Jukebox":
        from bytefall.ui.drop.music.jukebox import Jukebox

        return Jukebox(self._page)

    def settle(self) -> None:
        if self._allowed:
            self.jukebox.settle()

    def mute_button(self) -> Node:
        """Silences both effects and music. UNMUTE brings back those that were on."""
        page = self._page
        on = tuple(name for name in _SWITCHES if getattr(page.settings, name))
        if on:
            return button("MUTE", lambda: page.change_settings(muted=on, sound=False, music=False))
        before = {name: name in (page.settings.muted or _SWITCHES) for name in _SWITCHES}
        return button("UNMUTE", lambda: page.change_settings(muted=(), **before), ".accent")

    def _allow(self, _: None) -> None:
        self._allowed = True
        self._page.browser.keep_view()
