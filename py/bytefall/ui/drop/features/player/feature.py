"""The page's hold on the MUSIC PLAYER, which is fetched when it or SETTINGS is first opened."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.shell.cards import card
from bytefall.ui.shell.feature import Card
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.features.player.player import Player

# The player, its drawer and its full screen.
CARDS: Final = ("player", "viz-styles", "viz-full")


class PlayerHook:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._player: Player | None = None  # once its pack has arrived
        self._asked = self._failed = False
        page.cards |= dict.fromkeys(CARDS, Card(self._card))

    def settle(self) -> None:
        if not self._asked and {"settings", *CARDS}.intersection(self._page.place.cards):
            self._fetch()
        if self._player:
            self._player.settle()

    def small_visualizer(self) -> Child:
        return self._player.small_view() if self._player else h("div.viz-small")

    def _card(self) -> Node:
        if self._player:
            return self._player.view()
        fault = h("p.fault", "The player did not load. Check your connection.", role="alert")
        failed: Child = [fault, button("TRY AGAIN", self._fetch)]
        waiting = h("p.note", "Loading the player...")
        return card(self._page, "MUSIC PLAYER", failed if self._failed else waiting)

    def _fetch(self) -> None:
        self._asked, self._failed = True, False
        self._page.browser.load("player", self._unpack)

    def _unpack(self, arrived: bool) -> None:
        self._failed = not arrived
        if arrived:
            from bytefall.ui.drop.features.player.player import Player

            self._player = Player(self._page)
