"""Conversations with Android, written from top to bottom.

An exchange is a generator. It yields an `Ask`, and is given the answer or has `Failed` thrown into
it. The requests are in `js-glue/native/requests.js`.
"""

from collections import deque
from collections.abc import Generator
from typing import Any, Final, NamedTuple

from bytefall.ui.drop.features.app.events import AppChanged
from bytefall.ui.drop.services import Native
from bytefall.ui.shell.shell import Shell

PATIENCE_MS: Final = 30_000


class Ask(NamedTuple):
    request: str
    values: tuple[object, ...] = ()
    waits_for_player: bool = False  # a sheet or a form, which may stay up for any time


class Failed(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


Exchange = Generator[Ask, Any, None]


class Requests:
    """Runs exchanges one after another. Each must catch its own `Failed`."""

    def __init__(self, shell: Shell, name: str) -> None:
        self._browser = browser = shell.browser
        self._events = shell.events
        self._native = Native(browser)
        self._name = browser.listen(f"native-{name}", self._hear)
        self._waiting: deque[Exchange] = deque()
        self._ticket = 0

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, exchange: Exchange) -> None:
        self._waiting.append(exchange)
        if len(self._waiting) == 1:
            self._advance(None)

    def hurry(self) -> None:
        """Gives the request under way a deadline: several plugins have ways never to answer."""
        if self.busy:
            late = Failed("TIMEOUT", "no answer")
            self._browser.after(self._name, PATIENCE_MS, lambda: self._advance(late))

    def _hear(self, news: tuple[int, object, tuple[str, str] | None]) -> None:
        ticket, answer, fault = news
        if ticket == self._ticket:
            self._advance(Failed(*fault) if fault else answer)

    def _advance(self, outcome: object) -> None:
        self._ticket += 1
        self._events.emit(AppChanged())
        self._browser.cancel(self._name)
        while self._waiting:
            exchange = self._waiting[0]
            try:
                ask = (
                    exchange.throw(outcome)
                    if isinstance(outcome, Failed)
                    else exchange.send(outcome)
                )
            except StopIteration:
                self._waiting.popleft()
                outcome = None
                continue
            self._native.ask(self._name, self._ticket, ask.request, *ask.values)
            if not ask.waits_for_player:
                self.hurry()
            return
