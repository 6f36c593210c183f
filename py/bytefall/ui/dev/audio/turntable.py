"""Plays one song at a time, for whichever tool is open."""

from typing import TYPE_CHECKING, Final

from bytefall.career.viz.save import SAVE
from bytefall.sound.mixes import Mix, remixed
from bytefall.sound.score import HEIGHTS, Score, arrange
from bytefall.sound.song import Song
from bytefall.ui.drop.features.music.jukebox import Transport
from bytefall.ui.viz.deck import Deck
from bytefall.ui.viz.views import small_visualizer
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.dev.page import DevPage

# Named for the rows that are free above the tallest column.
HEIGHT_NAMES: Final = dict(
    zip(range(HEIGHTS), ("LOW STACK", "4 LEFT", "2 LEFT", "1 LEFT"), strict=True)
)
_ARRANGING: Final = "arranging"


class Turntable:
    def __init__(self, page: "DevPage") -> None:
        self.song: Song | None = None  # None is silence
        self.height = HEIGHTS - 1
        self._page = page
        self._mix: Mix = {}
        self._score: Score | None = None
        self._told: Transport | None = None
        self._deck = Deck(page, page.saves.open(SAVE))

    def put_on(self, song: Song | None, mix: Mix | None = None) -> None:
        browser = self._page.browser
        browser.cancel(_ARRANGING)
        if self._score:
            self._call("load", None)
        self.song, self._mix, self._score = song, mix or {}, None
        if song:
            browser.work(_ARRANGING, arrange(song), self._load)

    def remix(self, mix: Mix) -> None:
        """Changes the levels while the song plays on."""
        self._mix = mix
        if self._score:
            self._call("remix", [each["gains"] for each in remixed(self._score, mix)["channels"]])

    def settle(self, *, visualizer: bool) -> None:
        self._deck.settle("small" if visualizer and self._page.in_use else None)
        transport = Transport(self._page.in_use, self.height, passes=0, volume=1)
        if self.song and transport != self._told:
            self._told = transport
            self._call("set", transport._asdict())

    def switch_off(self) -> None:
        self.put_on(None)
        self._deck.settle(None)

    def visualizer(self) -> Node:
        return small_visualizer(self._deck)

    def height_choice(self) -> Node:
        return choice("Stack height", HEIGHT_NAMES, self.height, self._set_height)

    def _set_height(self, height: int) -> None:
        self.height = height

    def _load(self, score: Score) -> None:
        self._score = score
        self._call("load", remixed(score, self._mix))

    def _call(self, method: str, *values: object) -> None:
        self._page.browser.call("sound", "music", method, *values)
