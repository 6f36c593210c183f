"""Themes and fonts as ByteFall's career sees them: what is open, and what was played in."""

from typing import TYPE_CHECKING, Final, Literal

from bytefall.career.drop.unlocks import level_for
from bytefall.ui.look.appearance import DEFAULTS, NAMES, slug
from bytefall.ui.look.themes import THEMES

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

Kind = Literal["theme", "font"]

_KINDS: Final[tuple[Kind, ...]] = ("theme", "font")


class Themes:
    def __init__(self, page: "DropPage") -> None:
        self.page = page

    def lock_on(self, kind: Kind, name: str) -> str:
        """What would open it, or nothing if it is open."""
        if kind == "theme" and THEMES[name].day_one:
            return "" if self.page.app.day_one else "DAY ONE"
        return "" if self.page.access.has(kind, name) else f"LV {level_for(kind, name)}"

    def pick(self, kind: Kind, name: str) -> None:
        page = self.page
        if lock := self.lock_on(kind, name):
            page.refuse(f"OPENS AT {lock}")
            return
        changes: dict[str, str] = {kind: slug(name)}
        if kind == "theme":
            changes["contrast"] = "normal"  # or the pick would not show
            changes["shelved_theme"] = ""
        previews = page.appearance.previews
        lent = kind == "theme" and THEMES[name].day_one and not page.app.was_given_day_one
        if page.previewing or lent:
            previews.update(changes)
            page.apply_settings()
        else:
            for setting in changes:
                previews.pop(setting, None)
            page.change_settings(**changes)

    def settle(self) -> None:
        page = self.page
        # A tab that has given way to another may hold a level that is out of date.
        if page.save.obstacle == "other-tab":
            return
        self._follow_day_one()
        for kind in _KINDS:
            name = NAMES[kind].get(getattr(page.settings, kind))
            if name and self.lock_on(kind, name):
                page.change_settings(**{kind: DEFAULTS[kind]})

    def earning(self, kind: Kind) -> str:
        """The name of what is worn. A preview earns nothing."""
        if kind in self.page.appearance.previews:
            return ""
        return NAMES[kind].get(getattr(self.page.settings, kind), "")

    def _follow_day_one(self) -> None:
        """One of its themes is only put aside when it goes, so that it comes back with it."""
        page, chosen = self.page, self.page.settings
        name = NAMES["theme"].get(chosen.theme)
        if page.app.was_given_day_one:
            if chosen.shelved_theme:
                page.change_settings(theme=chosen.shelved_theme, shelved_theme="")
        elif name and THEMES[name].day_one:
            page.change_settings(theme=DEFAULTS["theme"], shelved_theme=chosen.theme)
