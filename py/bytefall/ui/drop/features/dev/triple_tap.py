"""In DEV MODE, three quick taps on an exploit in the EXPLOITS card make it the next drop."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.drop import moves
from bytefall.games.drop.names import ExploitName
from bytefall.ui.widgets.nodes import Child, Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

LONGEST_GAP_MS: Final = 500


class TripleTap:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._name = ""
        self._count = 0
        self._last_ms = 0.0

    def wire(self, node: Node) -> Node:
        """A copy of a view, in which the exploits' rows count their taps."""
        if node.get("inert"):
            return node
        if "data_item" in node and "on_click" in node:
            return node | {"on_click": partial(self._tap, node["data_item"], node["on_click"])}
        return node | {"_": self._wire_child(node["_"])}

    def _wire_child(self, child: Child) -> Child:
        if isinstance(child, dict):
            return self.wire(child)
        return [*map(self._wire_child, child)] if isinstance(child, list | tuple) else child

    def _tap(self, name: ExploitName, usual: Callable[[], object]) -> None:
        """The first two equip it and take it off again, as ever."""
        now = self._page.browser.clock_ms
        quick = name == self._name and now - self._last_ms <= LONGEST_GAP_MS
        self._name, self._last_ms, self._count = name, now, self._count + 1 if quick else 1
        if self._count == 3:
            self._count = 0
            self._grant(name)
        else:
            usual()

    def _grant(self, name: ExploitName) -> None:
        page = self._page
        if page.place.screen == "menu" and page.mode_name in ("classic", "blitz", "zen"):
            page.play()
        if page.place.screen != "game" or not page.table.state.settings.market or page.table.over:
            page.refuse("ONLY IN CLASSIC, BLITZ OR ZEN")
            return
        page.place = page.place._replace(cards=())
        page.table.resume()
        page.table.play(moves.grant(name))
