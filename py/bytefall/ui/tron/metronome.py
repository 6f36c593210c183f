"""Ticks that keep time. Each is due a wait after the last was due, so lateness never adds up."""

from collections.abc import Callable
from math import ceil

from bytefall.ui.shell.browser import Browser


class Metronome:
    def __init__(self, browser: Browser, timer: str) -> None:
        self._browser = browser
        self._timer = timer
        self._due_ms: float | None = None

    @property
    def running(self) -> bool:
        return self._due_ms is not None

    def next(self, wait_ms: float, tick: Callable[[], object]) -> None:
        """After a stall it does not rush to catch up: at least half the wait is always left."""
        now = self._browser.clock_ms
        last = now if self._due_ms is None else self._due_ms
        self._due_ms = max(last + wait_ms, now + wait_ms / 2)
        self._browser.after(self._timer, ceil(self._due_ms - now), tick)

    def stop(self) -> None:
        self._due_ms = None
        self._browser.cancel(self._timer)
