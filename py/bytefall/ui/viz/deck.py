"""Which visualizer is on, and how it is set. It tells the glue what changes."""

from collections.abc import Callable
from typing import Any, Final, Literal

from bytefall.career.viz.save import SAVE, Choices
from bytefall.ui.shell.events import (
    CareerChanged,
    PlaceChanged,
    SettingsChanged,
    VisibilityChanged,
    on_any,
)
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.viz.services import VizService
from bytefall.ui.viz.source import Source
from bytefall.ui.viz.visualizers import SMALL, VISUALIZERS, Knob, scene, settings_of

Window = Literal["large", "small"]

# Both are cards, so that Back closes them and nothing under them.
DRAWER: Final = "viz-styles"
FULL_SCREEN: Final = "viz-full"

TROUBLES: Final = {
    "webgl": "The visualizers need WebGL2, which this browser does not have or has switched off.",
    "lost": "The graphics were interrupted. Waiting for them to come back...",
    "download": "The visualizers did not load. Check your connection, then reload.",
}
LABELS_MS: Final = 3000
_SIGN_MS: Final = 700


class Deck:
    def __init__(self, shell: Shell, window: Callable[[], Window | None]) -> None:
        """`window` gives the one that the view has a place for, if any.

        Its answer may change only with `PlaceChanged` or `VisibilityChanged`.
        """
        self.shell = shell
        self.source = Source(shell)
        self.trouble = ""
        self.points_in_view: int | None = None
        self.labels_shown = True  # in full screen
        self.sign = ""  # the icon that flashes there after a tap in the middle
        self._window = window
        self._career = shell.open_career(SAVE)
        self._glue = VizService(shell.browser)
        self._told_scene: object = None
        self._told_full = False
        shell.browser.listen("viz-trouble", self._hear_of_trouble)
        shell.browser.listen("viz-reading", self._hear_reading)
        shell.browser.listen("viz-left-full-screen", self._hear_of_leaving)
        self._update()

    def feature(self) -> Feature:
        changes = PlaceChanged, VisibilityChanged, SettingsChanged
        return Feature(
            listeners={CareerChanged: self._hear_of_change, **on_any(self._update, *changes)}
        )

    @property
    def choices(self) -> Choices:
        return self._career.now

    @property
    def style(self) -> str:
        return self.choices.style if self.choices.style in VISUALIZERS else SMALL[0]

    @property
    def small_style(self) -> str:
        return self.choices.small_style if self.choices.small_style in SMALL else SMALL[0]

    @property
    def settings(self) -> dict[str, float]:
        return settings_of(self.style, self.choices.tuned.get(self.style, {}))

    def is_open(self, card: str) -> bool:
        return self.shell.router.is_open(card)

    def pick(self, style: str) -> None:
        self._keep(style=style)
        self.points_in_view = None
        self.shell.browser.say(style)

    def step(self, by: int = 1) -> None:
        self.pick(_beside(tuple(VISUALIZERS), self.style, by))

    def step_small(self) -> None:
        self._keep(small_style=_beside(SMALL, self.small_style, 1))

    def tune(self, knob: Knob, value: float) -> None:
        tuned = self.settings | {knob.key: knob.nearest(value)}
        defaults = settings_of(self.style, {})
        self._keep_tuning({key: value for key, value in tuned.items() if value != defaults[key]})

    def reset(self) -> None:
        self._keep_tuning({})

    def reset_all(self) -> None:
        self._keep(tuned={})

    def toggle_drawer(self) -> None:
        if self.is_open(DRAWER):
            self.shell.router.back()
        else:
            self.shell.router.open_card(DRAWER)

    def fill_screen(self) -> None:
        if self.is_open(DRAWER):
            self.shell.router.back()
        self.shell.router.open_card(FULL_SCREEN)

    def show_labels(self) -> None:
        self.labels_shown = True
        self.shell.browser.after("labels", LABELS_MS, lambda: setattr(self, "labels_shown", False))

    def flash(self, sign: str) -> None:
        self.sign = sign
        self.shell.browser.after("sign", _SIGN_MS, lambda: setattr(self, "sign", ""))

    def _update(self) -> None:
        window = self._window()
        wanted = self._scene_in(window) if window else None
        if wanted != self._told_scene:
            self._told_scene = wanted
            self._glue.show(wanted)
        full = bool(window) and self.is_open(FULL_SCREEN)
        if full != self._told_full:
            self._told_full = full
            self._glue.fill_screen(full)
            if full:
                self.show_labels()

    def _scene_in(self, window: Window) -> dict[str, object]:
        self._career.save.catch_up()
        style = self.small_style if window == "small" else self.style
        counting = self.is_open(DRAWER) and "density" in self.settings
        tuned = self.choices.tuned.get(style, {})
        return scene(style, tuned, calm=self.shell.preferences.reduced_motion, counting=counting)

    def _keep_tuning(self, changed: dict[str, float]) -> None:
        others = {name: kept for name, kept in self.choices.tuned.items() if name != self.style}
        self._keep(tuned=others | ({self.style: changed} if changed else {}))

    def _keep(self, **changes: Any) -> None:
        self._career.save.catch_up()
        self._career.update(**changes)

    def _hear_of_change(self, change: CareerChanged) -> None:
        if change.save == SAVE.name:
            self._update()

    def _hear_of_trouble(self, trouble: str) -> None:
        self.trouble = TROUBLES.get(trouble, "")

    def _hear_reading(self, reading: tuple[int | None, int | None]) -> None:
        self.source.decibels, self.points_in_view = reading

    def _hear_of_leaving(self, _: None) -> None:
        if self.is_open(FULL_SCREEN):
            self.shell.router.back()


def _beside(names: tuple[str, ...], name: str, by: int) -> str:
    return names[(names.index(name) + by) % len(names)]
