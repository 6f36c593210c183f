"""In the ByteFall Viz app: the song that another app is playing, and its three buttons."""

from functools import partial
from typing import Any, NamedTuple

from bytefall.ui.shell.browser import Browser
from bytefall.ui.viz.services import OtherAppsService
from bytefall.ui.viz.transport import Playback
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, h


class Song(NamedTuple):
    allowed: bool = True
    title: str = ""
    artist: str = ""
    playing: bool = False


class OtherSong:
    def __init__(self, browser: Browser) -> None:
        self._glue = OtherAppsService(browser)
        self._song = Song()
        if browser.surroundings.app == "viz":
            browser.listen("other-song", self._hear)
            self._glue.follow_song()

    def playback(self) -> Playback | None:
        song = self._song
        if not song.title:
            return None
        control = self._glue.control
        toggle = partial(control, "pause" if song.playing else "play")
        previous, following = partial(control, "previous"), partial(control, "next")
        return Playback(song.title, song.artist, song.playing, toggle, previous, following)

    def offer(self) -> Child:
        if self._song.allowed:
            return None
        return [
            button("SHOW THE SONG", self._glue.allow_control),
            h("p.note", "Android calls this notification access. No notification is read."),
        ]

    def _hear(self, song: dict[str, Any]) -> None:
        self._song = Song(**song)
