"""The loop: a signal comes in, the page acts, and then one place saves and draws."""

import json
from collections.abc import Callable
from typing import Any

from bytefall.kit.calendar import Moment
from bytefall.play.links import game_state
from bytefall.ui.shell.page import Page
from bytefall.ui.shell.take_over import TakeOver
from bytefall.ui.widgets.control import Control


class Runner:
    def __init__(self, page: Page[Any]) -> None:
        self.page = page
        self._handlers: list[Callable[..., object]] = []
        self._shown = ""
        self._encode = json.JSONEncoder(
            separators=(",", ":"), check_circular=False, default=self._stand_in_for
        ).encode
        page.shell.browser.listen("view", self._call_handler)
        TakeOver(page.shell, page.view, page.finish_signal)

    def receive(self, message: str) -> str:
        """Takes one signal, and answers with the calls to make, both as JSON."""
        page, browser = self.page, self.page.shell.browser
        signal, value, epoch_ms, minutes_east, browser.clock_ms = json.loads(message)
        browser.now = Moment(epoch_ms, minutes_east)
        browser.redraw()
        browser.receive(signal, value)
        page.finish_signal()
        # The view goes first, so that the other calls find the elements that they name.
        calls = [] if browser.view_is_current else self._render()
        if browser.outbox:
            calls.append(self._encode(browser.outbox)[1:-1])
            browser.outbox.clear()
        return f"[{','.join(calls)}]"

    def game_state(self) -> str:
        session = self.page.shell.router.shown_session()
        return json.dumps(
            session and game_state(session, self.page.shell.browser.surroundings.site)
        )

    def _render(self) -> list[str]:
        self._handlers = []
        tree = self._encode(self.page.view())
        if tree == self._shown:
            return []
        self._shown = tree
        return [f'["view","render",{tree}]']

    def _stand_in_for(self, value: object) -> int | str:
        """A control crosses as its keys, and a function as a number that comes back to call it."""
        if isinstance(value, Control):
            return value.keys(self.page.shell.settings)
        if not callable(value):
            raise TypeError(f"{value!r} cannot be sent to the browser")
        self._handlers.append(value)
        return len(self._handlers) - 1

    def _call_handler(self, values: list[Any]) -> None:
        number, *arguments = values
        self._handlers[number](*arguments)
