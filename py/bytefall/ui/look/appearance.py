"""The look that a page wears: the saved settings, with the address's previews laid over them."""

from collections.abc import Iterable
from typing import Final

from bytefall.career.shared.settings import Settings
from bytefall.kit.errors import excerpt
from bytefall.kit.seasons import Season, season_on
from bytefall.ui.look.fonts import FONTS
from bytefall.ui.look.seasonal import HOLIDAYS, SEASONAL
from bytefall.ui.look.themes import CONTRASTS, THEMES
from bytefall.ui.look.world_names import WORLD_CHOICES
from bytefall.ui.shell.events import NewDay, Opened, SettingsChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell

INTROS: Final = ("DROP", "BIT", "RAIN", "DECRYPT", "POWER")


def slug(name: str) -> str:
    """A name as it stands in an address, a save and a style sheet.

    >>> slug("NEW YEAR'S EVE")
    'new-years-eve'
    """
    return name.lower().replace("'", "").replace(" ", "-")


def _by_slug(names: Iterable[str]) -> dict[str, str]:
    return {slug(name): name for name in names}


NAMES: Final = {"theme": _by_slug(THEMES), "font": _by_slug(FONTS), "intro": _by_slug(INTROS)}
SEASON_BY_SLUG: Final = {slug(season): season for season in SEASONAL} | {
    slug(holiday): season for holiday, season in HOLIDAYS.items()
}
DEFAULTS: Final = {"theme": Settings().theme, "font": Settings().font}
# Every value of each preview in the address.
CHOICES: Final = (
    {kind: list(names) for kind, names in NAMES.items()}
    | {"season": [*SEASON_BY_SLUG, "off"]}
    | WORLD_CHOICES
)


class Appearance:
    """`js-glue/look/first-paint.js` comes to the same look before Python has loaded."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._browser = browser = shell.browser
        self._shown: dict[str, str] = {}
        self.previews: dict[str, str] = {}  # settings that are worn, but never saved
        self._faults: list[str] = []
        for kind, names in CHOICES.items():
            asked = browser.switch(kind)
            if asked and asked not in names:
                choices = ", ".join(names)
                self._faults.append(f"There is no {kind} called {excerpt(asked)}. Try: {choices}.")
            elif asked and kind in DEFAULTS:
                self.previews[kind] = asked
        if "theme" in self.previews:
            self.previews["contrast"] = "normal"

    def feature(self) -> Feature:
        return Feature(
            listeners={Opened: self._report_faults, **on_any(self._show, SettingsChanged, NewDay)}
        )

    @property
    def season(self) -> Season:
        asked = SEASON_BY_SLUG.get(self._browser.switch("season") or "")
        return asked or season_on(self._browser.now.local_day)

    def worn(self, settings: Settings) -> dict[str, str]:
        """By setting. A theme or a font from a newer release is shown as the default."""
        look = {kind: getattr(settings, kind) for kind in (*DEFAULTS, "contrast")} | self.previews
        return look | {kind: DEFAULTS[kind] for kind in DEFAULTS if look[kind] not in NAMES[kind]}

    def _report_faults(self, _: Opened) -> None:
        for fault in self._faults:
            self._shell.alerts.show(fault)

    def _show(self) -> None:
        settings = self._shell.settings
        worn = self.worn(settings)
        look = {
            "theme": worn["contrast"] if worn["contrast"] in CONTRASTS else worn["theme"],
            "season": slug(self.season),
            "font": worn["font"],
            "text": settings.text,
            "numbers": settings.numbers,
            "crt": settings.crt,
            "banner": settings.banner,
            "effects": "reduced" if self._shell.preferences.wants_calm() else "full",
        }
        self._browser.device.wear(look, self._fade_ms(look["theme"]))
        self._shown = look

    def _fade_ms(self, theme: str) -> int:
        before = self._shown.get("theme", theme)
        if before == theme:
            return 0
        names = [NAMES["theme"].get(each, "TERMINAL") for each in (before, theme)]
        return max(THEMES[name].fade_ms for name in names)
