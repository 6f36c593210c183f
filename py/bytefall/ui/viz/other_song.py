"""In the ByteFall Viz app: the song that another app is playing, and its three buttons."""

from functools import partial
from typing import Any, NamedTuple

from bytefall.ui.shell.browser import Browser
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
        self._browser = browser
        self._song = Song()
        if browser.surroundings.app == "viz":
            browser.listen("other-song", self._hear)
            browser.call("otherApps", "followSong")

    def playback(self) -> Playback | None:
        song = self._song
        if not song.title:
            return None
        press = partial(self._browser.call, "otherApps", "control")
        actions = ("pause" if song.playing else "play", "previous", "next")
        toggle, previous, following = (partial(press, action) for action in actions)
        return Playback(song.title, song.artist, song.playing, toggle, previous, following)

    def offer(self) -> Child:
        if self._song.allowed:
            return None
        return [
            button("SHOW THE SONG", partial(self._browser.call, "otherApps", "allowControl")),
            h("p.note", "Android calls this notification access. No notification is read."),
        ]

    def _hear(self, song: dict[str, Any]) -> None:
        self._song = Song(**song)
