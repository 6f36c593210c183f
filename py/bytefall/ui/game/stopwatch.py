"""The time spent on a game. It counts only while it runs, and never catches up."""

from typing import Any

from bytefall.play.session import Session
from bytefall.ui.shell.browser import Browser


class Stopwatch:
    """Keeps its total in `session.elapsed_ms`, which is saved with the game."""

    def __init__(self, browser: Browser, session: Session[Any, Any, Any]) -> None:
        self._browser = browser
        self._session = session
        self._read_at: float | None = None

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def start(self) -> None:
        if self._read_at is None:
            self._read_at = self._browser.clock_ms

    def read(self) -> int:
        """Brings the session's total up to now, and returns it."""
        if self._read_at is not None:
            passed = int(self._browser.clock_ms - self._read_at)
            self._session.elapsed_ms += passed
            self._read_at += passed
        return self._session.elapsed_ms

    def stop(self) -> None:
        self.read()
        self._read_at = None
