"""The line at the top of the STORE that says what was last bought, itemised."""

from typing import NamedTuple

from bytefall.career.drop.entries import Entries
from bytefall.ui.shell.events import PlaceChanged
from bytefall.ui.shell.shell import Shell


class Sold(NamedTuple):
    words: str
    entries: Entries = ()  # what it did to the balance


class Receipt:
    def __init__(self, shell: Shell) -> None:
        self._router = shell.router
        self.last: Sold | None = None
        shell.events.subscribe({Sold: self._print, PlaceChanged: self._clear_once_closed})

    def _print(self, sold: Sold) -> None:
        self.last = sold if self._router.is_open("store") else None

    def _clear_once_closed(self, _: PlaceChanged) -> None:
        if not self._router.is_open("store"):
            self.last = None
