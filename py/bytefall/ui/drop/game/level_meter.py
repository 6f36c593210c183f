"""The result screen's tally: the score ticks up, then the level bar fills a level at a time."""

from functools import partial
from typing import Final

from bytefall.career.drop.unlocks import XP_PER_LEVEL, level_at
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.widgets.chips import level_bar
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node, h

_TIMER: Final = "level-meter"
_LEVEL_MS: Final = 1200
_WHOLE_FILL_MS: Final = 4000
_SCORE_MS: Final = 1000  # as long as the style sheet takes to count the score up


class LevelMeter:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career = shell, career
        self._screen = ""
        self._xp: int | None = None  # None once it has been skipped
        self._first_level: int | None = None
        self._step_ms = _LEVEL_MS

    def fill(self, start: int, end: int) -> None:
        self._screen = self._shell.router.screen
        self._xp, self._first_level = start, level_at(start)
        self._step_ms = min(_LEVEL_MS, _WHOLE_FILL_MS // (level_at(end) - level_at(start) + 1))
        self._shell.browser.sound.play("tally")
        self._shell.browser.after(_TIMER, _SCORE_MS, partial(self._climb, start, end))

    def skip(self) -> None:
        self._xp = None
        self._shell.browser.cancel(_TIMER)

    def view(self, end: int) -> Node:
        xp = end if self._xp is None else self._xp
        risen = self._first_level is not None and level_at(xp) > self._first_level
        return h(
            "button.level-meter",
            level_bar(xp, self._career.now.rank),
            h("span.verdict", " LEVEL UP", key=level_at(xp)) if risen else None,
            on_click=self.skip,
            style={"--step": f"{0 if self._xp is None else self._step_ms}ms"},
        )

    @property
    def _watched(self) -> bool:
        return self._shell.router.screen == self._screen

    def _climb(self, start: int, end: int) -> None:
        """To the end, or to the brim of this level."""
        next_level = (level_at(start) + 1) * XP_PER_LEVEL
        if start == end or not self._watched:
            return
        self._xp = min(end, next_level - 1)
        self._shell.browser.sound.play("fill")
        if end >= next_level:
            self._shell.browser.after(
                _TIMER, self._step_ms, partial(self._level_up, next_level, end)
            )

    def _level_up(self, xp: int, end: int) -> None:
        if not self._watched:
            return
        self._xp = xp
        self._shell.browser.sound.play("win")
        self._shell.browser.say(f"Level up: Lv {level_at(xp)}.")
        self._shell.browser.after(_TIMER, self._step_ms // 6, partial(self._climb, xp, end))
