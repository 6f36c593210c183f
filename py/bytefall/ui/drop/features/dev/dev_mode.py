"""The way into the dev pack: DEV MODE and its badge, level jumps and the twinkling background."""

from typing import Final

from bytefall.career.drop.preview import at_level
from bytefall.ui.drop.features.dev.switches import DEV_MODE, JUMP, TWINKLE, level_wanted, set_switch
from bytefall.ui.drop.features.dev.triple_tap import TripleTap
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PackArrived, SettingsChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.nodes import Node, h

# Styled here, so that the game's own style sheet carries nothing of it.
_BADGE: Final = h(
    "p#dev-badge",
    "DEV",
    key="dev-badge",
    style={
        "position": "absolute",
        "inset": "0 auto auto calc(50% - 24px)",
        "zIndex": "6",
        "width": "48px",
        "borderRadius": "0 0 4px 4px",
        "background": "var(--accent)",
        "color": "var(--page)",
        "font": "bold 10px / 13px var(--font)",
        "letterSpacing": "0.2em",
        "textAlign": "center",
        "pointerEvents": "none",
    },
)
_STARS: Final = h("div.stars", key="dev-stars", style={"mask": "none"}, aria_hidden=True)


class DevMode:
    def __init__(self, launcher: Launcher, appearance: Appearance) -> None:
        self._launcher, self._shell, self._career = launcher, launcher.shell, launcher.career
        self._appearance = appearance
        self._triple_tap = TripleTap(launcher.shell, launcher)

    def feature(self) -> Feature:
        listeners = on_any(self._follow_switches, SettingsChanged, PackArrived)
        return Feature(listeners=listeners, overlay=self._marked)

    def toggle(self) -> None:
        if not self._shell.taken_over:
            set_switch(self._shell.browser, DEV_MODE, None if self._career.previewing else "1")
            self._shell.browser.sound.play("arm")
            self._follow_switches()

    def _follow_switches(self) -> None:
        browser, career = self._shell.browser, self._career
        if self._shell.taken_over:
            return
        if career.previewing != (browser.switch(DEV_MODE) is not None):
            self._change_careers()
        if not career.save.obstacle and (level := level_wanted(browser)):
            set_switch(browser, JUMP, None)
            # The player's own career, even under a preview.
            Career(career.save, self._shell.events).change(at_level, level, browser.now)

    def _marked(self, view: Node) -> Node:
        router, previewing = self._shell.router, self._career.previewing
        if previewing and router.cards[-1:] == ("loadout",):
            view = self._triple_tap.wire(view)
        starry = self._shell.browser.switch(TWINKLE) is not None and router.screen != "start"
        return view | {"_": (*view["_"], starry and _STARS, previewing and _BADGE)}

    def _change_careers(self) -> None:
        """A game belongs to the career that began it, and waits in its slot for that one."""
        shell = self._shell
        shell.router.go("start" if shell.router.screen == "start" else "menu")
        self._launcher.set_previewing(not self._career.previewing)
        self._appearance.previews = Appearance(shell).previews
        shell.preferences.apply()
        shell.browser.say(f"DEV MODE is {'on' if self._career.previewing else 'off'}.")
