"""In DEV MODE, three quick taps on an exploit in the EXPLOITS card make it the next drop."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.games.drop import moves
from bytefall.games.drop.names import ExploitName
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node

LONGEST_GAP_MS: Final = 500


class TripleTap:
    def __init__(self, shell: Shell, launcher: Launcher) -> None:
        self._shell, self._launcher = shell, launcher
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
        now = self._shell.browser.clock_ms
        quick = name == self._name and now - self._last_ms <= LONGEST_GAP_MS
        self._name, self._last_ms, self._count = name, now, self._count + 1 if quick else 1
        if self._count == 3:
            self._count = 0
            self._grant(name)
        else:
            usual()

    def _grant(self, name: ExploitName) -> None:
        if self._shell.router.screen == "menu" and self._launcher.mode_name in (
            "classic",
            "blitz",
            "zen",
        ):
            self._launcher.play()
        if (
            self._shell.router.screen != "game"
            or not self._launcher.game.state.settings.market
            or self._launcher.game.over
        ):
            self._shell.feedback.refuse("ONLY IN CLASSIC, BLITZ OR ZEN")
            return
        self._shell.router.close_cards()
        self._launcher.game.resume()
        self._launcher.game.play(moves.grant(name))
