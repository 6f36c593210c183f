"""The result screen's tally: the score ticks up, then the level bar fills a level at a time."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.drop.unlocks import XP_PER_LEVEL, level_at
from bytefall.ui.drop.widgets.chips import level_bar
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_TIMER: Final = "level-meter"
_LEVEL_MS: Final = 1200
_WHOLE_FILL_MS: Final = 4000
_SCORE_MS: Final = 1000  # as long as the style sheet takes to count the score up


class LevelMeter:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._screen = ""
        self._xp: int | None = None  # None once it has been skipped
        self._first_level: int | None = None
        self._step_ms = _LEVEL_MS

    def fill(self, start: int, end: int) -> None:
        page = self._page
        self._screen = page.place.screen
        self._xp, self._first_level = start, level_at(start)
        self._step_ms = min(_LEVEL_MS, _WHOLE_FILL_MS // (level_at(end) - level_at(start) + 1))
        page.play_sound("tally")
        page.browser.after(_TIMER, _SCORE_MS, partial(self._climb, start, end))

    def skip(self) -> None:
        self._xp = None
        self._page.browser.cancel(_TIMER)

    def view(self, end: int) -> Node:
        xp = end if self._xp is None else self._xp
        risen = self._first_level is not None and level_at(xp) > self._first_level
        return h(
            "button.level-meter",
            level_bar(xp, self._page.profile.rank),
            h("span.verdict", " LEVEL UP", key=level_at(xp)) if risen else None,
            on_click=self.skip,
            style={"--step": f"{0 if self._xp is None else self._step_ms}ms"},
        )

    @property
    def _watched(self) -> bool:
        return self._page.place.screen == self._screen

    def _climb(self, start: int, end: int) -> None:
        """To the end, or to the brim of this level."""
        page, next_level = self._page, (level_at(start) + 1) * XP_PER_LEVEL
        if start == end or not self._watched:
            return
        self._xp = min(end, next_level - 1)
        page.play_sound("fill")
        if end >= next_level:
            page.browser.after(_TIMER, self._step_ms, partial(self._level_up, next_level, end))

    def _level_up(self, xp: int, end: int) -> None:
        if not self._watched:
            return
        self._xp = xp
        self._page.play_sound("win")
        self._page.browser.say(f"Level up: Lv {level_at(xp)}.")
        self._page.browser.after(_TIMER, self._step_ms // 6, partial(self._climb, xp, end))
