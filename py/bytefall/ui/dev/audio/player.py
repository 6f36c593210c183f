"""Plays one song at a time, for whichever tool is open."""

from collections.abc import Container
from typing import Final

from bytefall.sound.mixes import Mix, remixed
from bytefall.sound.score import HEIGHTS, Score, arrange
from bytefall.sound.song import Song
from bytefall.ui.drop.features.music.jukebox import Transport
from bytefall.ui.shell.events import VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.viz.deck import Deck, Window
from bytefall.ui.viz.views import small_visualizer
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Node

# Named for the rows that are free above the tallest column.
HEIGHT_NAMES: Final = dict(
    zip(range(HEIGHTS), ("LOW STACK", "4 LEFT", "2 LEFT", "1 LEFT"), strict=True)
)
_ARRANGING: Final = "arranging"


class SongPlayer:
    def __init__(self, shell: Shell, visualizer_screens: Container[str]) -> None:
        self.song: Song | None = None  # None is silence
        self.height = HEIGHTS - 1
        self._shell, self._browser = shell, shell.browser
        self._visualizer_screens = visualizer_screens
        self._mix: Mix = {}
        self._score: Score | None = None
        self._told: Transport | None = None
        self.deck = Deck(shell, self._window)

    def feature(self) -> Feature:
        return Feature(listeners=on_any(self._send_transport, VisibilityChanged))

    def play(self, song: Song, mix: Mix | None = None) -> None:
        self.stop()
        self.song, self._mix = song, mix or {}
        self._browser.work(_ARRANGING, arrange(song), self._load)
        self._send_transport()

    def stop(self) -> None:
        self._browser.cancel(_ARRANGING)
        if self._score:
            self._browser.sound.load_music(None)
        self.song = self._score = None

    def toggle(self, song: Song) -> None:
        if self.song is song:
            self.stop()
        else:
            self.play(song)

    def remix(self, mix: Mix) -> None:
        """Changes the levels while the song plays on."""
        self._mix = mix
        if self._score:
            channels = remixed(self._score, mix)["channels"]
            self._browser.sound.remix_music([each["gains"] for each in channels])

    def visualizer(self) -> Node:
        return small_visualizer(self.deck)

    def height_choice(self) -> Node:
        return choice("Stack height", HEIGHT_NAMES, self.height, self._set_height)

    def _window(self) -> Window | None:
        shown = self._shell.active and self._shell.router.screen in self._visualizer_screens
        return "small" if shown else None

    def _set_height(self, height: int) -> None:
        self.height = height
        self._send_transport()

    def _send_transport(self) -> None:
        transport = Transport(self._shell.active, self.height, passes=0, volume=1)
        if self.song and transport != self._told:
            self._told = transport
            self._browser.sound.set_music(transport._asdict())

    def _load(self, score: Score) -> None:
        self._score = score
        self._browser.sound.load_music(remixed(score, self._mix))
