"""The size of the screen. The glue may report it long before the sandbox is opened."""

from typing import Any, NamedTuple

from bytefall.ui.shell.shell import Shell
from bytefall.ui.world.room import Room


class Resized(NamedTuple):
    """`Viewport.room` has new measures."""


class Viewport:
    def __init__(self, shell: Shell) -> None:
        self.room = Room()
        self._events = shell.events
        shell.browser.listen("world-room", self._hear)

    def _hear(self, measures: list[Any]) -> None:
        self.room = Room(*measures)
        self._events.emit(Resized())
