"""The page's hold on its music, which is fetched only once the player has touched the page."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.features.music.jukebox import Jukebox
    from bytefall.ui.drop.page import DropPage

_AFTER_TAP_MS: Final = 250  # so that the tap itself is answered first
_CARDS_WITH_MUSIC: Final = frozenset(("settings", "player"))
_SWITCHES: Final = ("sound", "music")


class Music:
    def __init__(self, page: "DropPage") -> None:
        self.jukebox: Jukebox | None = None  # once its pack has arrived
        self._page = page
        self._tapped = self._asked = self._failed = False
        answer = page.browser.listen("first-tap", self._hear_of_tap)
        page.browser.call("sound", "afterFirstTap", _AFTER_TAP_MS, answer)

    @property
    def track(self) -> str | None:
        """The one that is on: empty if the music is off, and None until it has loaded."""
        if not self._page.settings.music:
            return ""
        return self.jukebox.pick.track if self.jukebox else None

    def settle(self) -> None:
        # A refresh may reopen a card before there has been a tap.
        wanted = self._tapped or not _CARDS_WITH_MUSIC.isdisjoint(self._page.place.cards)
        if wanted and not self._asked:
            self._fetch()
        if self.jukebox and self._tapped:
            self.jukebox.settle()

    def settings_rows(self) -> Child:
        if not self.jukebox:
            return self.stand_in()
        from bytefall.ui.drop.features.music.loading import settings_rows

        return settings_rows(self.jukebox)

    def stand_in(self) -> Child:
        """Shown in place of the music's controls until they arrive."""
        if not self._failed:
            return h("p.note", "Loading the music...")
        fault = h("p.fault", "The music did not load. Check your connection.", role="alert")
        return [fault, button("TRY AGAIN", self._fetch)]

    def mute_button(self) -> Node:
        """Silences both effects and music. UNMUTE brings back those that were on."""
        page = self._page
        on = tuple(name for name in _SWITCHES if getattr(page.settings, name))
        if on:
            return button("MUTE", lambda: page.change_settings(muted=on, sound=False, music=False))
        before = {name: name in (page.settings.muted or _SWITCHES) for name in _SWITCHES}
        return button("UNMUTE", lambda: page.change_settings(muted=(), **before), ".accent")

    def _hear_of_tap(self, _: None) -> None:
        self._tapped = True

    def _fetch(self) -> None:
        self._asked, self._failed = True, False
        self._page.browser.load("music", self._unpack)

    def _unpack(self, arrived: bool) -> None:
        self._failed = not arrived
        if arrived:
            from bytefall.ui.drop.features.music.loading import make_jukebox

            job = make_jukebox(self._page)
            self._page.browser.work("music", job, lambda made: setattr(self, "jukebox", made))
