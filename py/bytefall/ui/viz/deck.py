"""Which visualizer is on, and how it is set. After every signal it tells the glue what changed."""

from typing import Any, Final, Literal

from bytefall.career.shared.save import Save
from bytefall.career.viz.save import Choices
from bytefall.ui.common.page import Page
from bytefall.ui.viz.source import Source
from bytefall.ui.viz.table import SMALL, VISUALIZERS, Knob, scene, settings_of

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
    def __init__(self, page: Page[Any], save: Save[Choices]) -> None:
        self.page = page
        self.source = Source(page)
        self.trouble = ""
        self.points_in_view: int | None = None
        self.labels_shown = True  # in full screen
        self.sign = ""  # the icon that flashes there after a tap in the middle
        self._save = save
        self._told_scene: object = None
        self._told_full = False
        page.browser.listen("viz-trouble", self._hear_of_trouble)
        page.browser.listen("viz-reading", self._hear_reading)
        page.browser.listen("viz-left-full-screen", self._hear_of_leaving)

    @property
    def choices(self) -> Choices:
        return self._save.progress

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
        return card in self.page.place.cards

    def pick(self, style: str) -> None:
        self._keep(style=style)
        self.points_in_view = None
        self.page.browser.say(style)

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
            self.page.back()
        else:
            self.page.open_card(DRAWER)

    def fill_screen(self) -> None:
        if self.is_open(DRAWER):
            self.page.back()
        self.page.open_card(FULL_SCREEN)

    def show_labels(self) -> None:
        self.labels_shown = True
        self.page.browser.after("labels", LABELS_MS, lambda: setattr(self, "labels_shown", False))

    def flash(self, sign: str) -> None:
        self.sign = sign
        self.page.browser.after("sign", _SIGN_MS, lambda: setattr(self, "sign", ""))

    def settle(self, window: Window | None) -> None:
        """`window` is the one that the view has a place for, if any."""
        browser = self.page.browser
        wanted = None
        if window:
            self._save.catch_up()
            style = self.small_style if window == "small" else self.style
            counting = self.is_open(DRAWER) and "density" in self.settings
            tuned = self.choices.tuned.get(style, {})
            wanted = scene(style, tuned, calm=self.page.reduced_motion, counting=counting)
        if wanted != self._told_scene:
            self._told_scene = wanted
            browser.call("viz", "show", wanted)
        full = bool(window) and self.is_open(FULL_SCREEN)
        if full != self._told_full:
            self._told_full = full
            browser.call("viz", "fillScreen", full)
            if full:
                self.show_labels()

    def _keep_tuning(self, changed: dict[str, float]) -> None:
        others = {name: kept for name, kept in self.choices.tuned.items() if name != self.style}
        self._keep(tuned=others | ({self.style: changed} if changed else {}))

    def _keep(self, **changes: Any) -> None:
        self._save.catch_up()
        self._save.progress = self.choices._replace(**changes)

    def _hear_of_trouble(self, trouble: str) -> None:
        self.trouble = TROUBLES.get(trouble, "")

    def _hear_reading(self, reading: tuple[int | None, int | None]) -> None:
        self.source.decibels, self.points_in_view = reading

    def _hear_of_leaving(self, _: None) -> None:
        if self.is_open(FULL_SCREEN):
            self.page.back()


def _beside(names: tuple[str, ...], name: str, by: int) -> str:
    return names[(names.index(name) + by) % len(names)]
