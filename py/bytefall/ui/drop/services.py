"""The glue's services that only ByteFall's page has."""

from collections.abc import Sequence
from typing import Any

from bytefall.ui.shell.bridge import Service


class Voice(Service):
    name = "voice"

    def speak(self, blips: Sequence[tuple[Any, ...]]) -> None:
        """Each is a time in ms, semitones and perhaps an effect. They cut short the line before."""
        self._call("speak", blips)

    def hush(self) -> None:
        self.speak([])


class Spotlight(Service):
    name = "spotlight"

    def reveal(self, *, smoothly: bool) -> None:
        self._call("reveal", smoothly)


class Strip(Service):
    name = "strip"

    def keep(self, height: int, edge: str, preview: bool) -> None:
        """Keeps room for a banner. A `preview` draws a stand-in there."""
        self._call("keep", height, edge, preview)


class OracleWorker(Service):
    name = "oracle"

    def ask(self, question: str) -> None:
        self._call("ask", question)


class Native(Service):
    """Only inside the Android app."""

    name = "native"

    def pass_on_events(self) -> None:
        self._call("passOnEvents")

    def ask(self, signal: str, ticket: int, request: str, *values: object) -> None:
        self._call("ask", signal, ticket, request, *values)

    def tell(self, request: str) -> None:
        self._call("tell", request)
