"""What shows for a while beside a game: headlines on its status line, and achievements."""

from collections.abc import Sequence
from typing import Final

from bytefall.career.drop.achievements import Achievement
from bytefall.ui.shell.shell import Shell

_NEWS_TIMER: Final = "arcade-news"
_NEWS_MS: Final = 1800
_AWARD_TIMER: Final = "arcade-award"
_AWARD_MS: Final = 3600

Headlines = list[tuple[float, str]]  # each with its time in the animation


class News:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.shown = ""

    def tell(self, headlines: Headlines) -> None:
        """Shows each headline when the animation gets to what it tells of."""
        if headlines:
            last_at, _ = headlines[-1]
            self._catch_up([*headlines, (last_at + _NEWS_MS, "")], 0)

    def clear(self) -> None:
        self._shell.browser.cancel(_NEWS_TIMER)
        self.shown = ""

    def _catch_up(self, headlines: Headlines, now: float) -> None:
        while headlines and headlines[0][0] <= now:
            _, self.shown = headlines.pop(0)
        if headlines:
            due, _ = headlines[0]
            wait_ms = (due - now) / self._shell.preferences.animation_speed
            self._shell.browser.after(_NEWS_TIMER, wait_ms, lambda: self._catch_up(headlines, due))


class Awards:
    def __init__(self, shell: Shell) -> None:
        self._browser = shell.browser
        self.shown: Achievement | None = None
        self._due: list[Achievement] = []

    def add(self, earned: Sequence[Achievement]) -> None:
        self._due += earned

    def present(self) -> str:
        """Starts showing those that are due, one at a time. Returns what to say of them."""
        if not self._due or self.shown:
            return ""
        words = "".join(f" Achievement: {row.name}." for row in self._due)
        self._show_next()
        return words

    def stop(self) -> None:
        self._browser.cancel(_AWARD_TIMER)

    def _show_next(self) -> None:
        self.shown = self._due.pop(0) if self._due else None
        if self.shown:
            self._browser.sound.play("reward", 5)
            self._browser.after(_AWARD_TIMER, _AWARD_MS, self._show_next)
