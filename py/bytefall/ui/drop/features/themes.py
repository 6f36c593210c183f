"""Themes and fonts as ByteFall's career sees them: what is open, and what was played in."""

from typing import Final, Literal

from bytefall.career.drop.unlocks import level_for
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.look.appearance import DEFAULTS, NAMES, Appearance, slug
from bytefall.ui.look.themes import THEMES
from bytefall.ui.shell.events import CareerChanged, SettingsChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell

Kind = Literal["theme", "font"]

_KINDS: Final[tuple[Kind, ...]] = ("theme", "font")


class Themes:
    def __init__(self, shell: Shell, career: DropCareer, app: App, appearance: Appearance) -> None:
        self.shell, self.career, self.app, self.appearance = shell, career, app, appearance

    def feature(self) -> Feature:
        return Feature(listeners=on_any(self._take_off_locked, SettingsChanged, CareerChanged))

    def lock_on(self, kind: Kind, name: str) -> str:
        """What would open it, or nothing if it is open."""
        if kind == "theme" and THEMES[name].day_one:
            return "" if self.app.day_one else "DAY ONE"
        return "" if self.career.access.has(kind, name) else f"LV {level_for(kind, name)}"

    def pick(self, kind: Kind, name: str) -> None:
        if lock := self.lock_on(kind, name):
            self.shell.feedback.refuse(f"OPENS AT {lock}")
            return
        changes: dict[str, str] = {kind: slug(name)}
        if kind == "theme":
            changes["contrast"] = "normal"  # or the pick would not show
            changes["shelved_theme"] = ""
        previews = self.appearance.previews
        lent = kind == "theme" and THEMES[name].day_one and not self.app.was_given_day_one
        if self.career.previewing or lent:
            previews.update(changes)
            self.shell.preferences.apply()
        else:
            for setting in changes:
                previews.pop(setting, None)
            self.shell.preferences.change(**changes)

    def _take_off_locked(self) -> None:
        # A tab that has given way to another may hold a level that is out of date.
        if self.shell.taken_over:
            return
        self._follow_day_one()
        for kind in _KINDS:
            name = NAMES[kind].get(getattr(self.shell.settings, kind))
            if name and self.lock_on(kind, name):
                self.shell.preferences.change(**{kind: DEFAULTS[kind]})

    def earning(self, kind: Kind) -> str:
        """The name of what is worn. A preview earns nothing."""
        if kind in self.appearance.previews:
            return ""
        return NAMES[kind].get(getattr(self.shell.settings, kind), "")

    def _follow_day_one(self) -> None:
        """One of its themes is only put aside when it goes, so that it comes back with it."""
        chosen = self.shell.settings
        name = NAMES["theme"].get(chosen.theme)
        if self.app.was_given_day_one:
            if chosen.shelved_theme:
                self.shell.preferences.change(theme=chosen.shelved_theme, shelved_theme="")
        elif name and THEMES[name].day_one:
            self.shell.preferences.change(theme=DEFAULTS["theme"], shelved_theme=chosen.theme)
