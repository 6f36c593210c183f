"""The look's rows in a settings card."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.ui.common.page import Page
from bytefall.ui.look.appearance import NAMES, Appearance, slug
from bytefall.ui.look.fonts import FONTS
from bytefall.ui.look.pieces import led_sign
from bytefall.ui.look.themes import THEMES
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, setting
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.look.wardrobe import Wardrobe, Wearable

_CONTRASTS: Final = {"normal": "THEME", "light": "LIGHT", "high": "HIGH CONTRAST"}
_TEXT_SIZES: Final = {"normal": "NORMAL", "large": "LARGER"}
_TUBES: Final = {"off": "OFF", "soft": "SOFT", "full": "FULL"}
_BANNERS: Final = {name: name.upper() for name in ("dots", "pixels", "marquee", "chase", "classic")}


def free_rows(shell: Shell, appearance: Appearance) -> Child:
    """What every player has from the start."""
    chosen = shell.settings

    def pick_contrast(contrast: str) -> None:
        appearance.previews.pop("contrast", None)
        shell.preferences.change(contrast=contrast)

    return [
        setting("COLOURS", _CONTRASTS, appearance.worn(chosen)["contrast"], pick_contrast),
        setting("TEXT SIZE", _TEXT_SIZES, chosen.text, shell.preferences.setter("text")),
        setting("CRT DISPLAY", _TUBES, chosen.crt, shell.preferences.setter("crt")),
    ]


def look_rows(wardrobe: "Wardrobe") -> Child:
    page = wardrobe.page
    worn = page.appearance.worn(page.settings)
    theme, font = NAMES["theme"][worn["theme"]], NAMES["font"][worn["font"]]
    swatches = {name: _swatch(wardrobe, name, chosen=name == theme) for name in THEMES}
    day_one = [swatches.pop(name) for name, row in THEMES.items() if row.day_one]
    reward = [h("p.group-head", "DAY ONE // PRE-REGISTRATION REWARD"), h("div.pairs", day_one)]
    seasonal = swatches.pop("SEASONAL")
    fonts = [_font_option(wardrobe, name, chosen=name == font) for name in FONTS]
    return [
        divider(),
        heading("LOOK"),
        _group(
            "THEME",
            h("div.pairs", list(swatches.values())),
            page.app.day_one and reward,
            seasonal,
            h("p.note.steady", THEMES[theme].note),
        ),
        _group("FONT", h("div.pairs", fonts), h("p.note.steady", FONTS[font].note)),
        free_rows(page.shell, page.appearance),
        banner_row(page, "BANNERS"),
    ]


def banner_row(page: Page[Any], label: str) -> Node:
    return h(
        "div.setting.banners",
        setting(label, _BANNERS, page.settings.banner, page.preferences.setter("banner")),
        led_sign("ACHIEVEMENT", "LOOKING GOOD"),
    )


def _group(label: str, *children: Child) -> Node:
    return h("div.setting", h("h3.sub-heading", label), children, role="group", aria_label=label)


def _swatch(wardrobe: "Wardrobe", name: str, *, chosen: bool) -> Node:
    """It wears its own theme, whatever the page's."""
    season = wardrobe.page.appearance.season
    blocks = [h("span.as-bit", 5), h("span.as-layer", "="), h("span.as-crack", "-")]
    face: Child = [
        h("span.samples", blocks, aria_hidden=True),
        name,
        None if THEMES[name].palette else h("span.season-tag", season, aria_hidden=True),
    ]
    option = _option(wardrobe, "theme", name, face, chosen=chosen)
    return option | {"data_theme": slug(name), "data_season": slug(season)}


def _font_option(wardrobe: "Wardrobe", name: str, *, chosen: bool) -> Node:
    # Read aloud by itself, PRESS START would be an instruction.
    return _option(wardrobe, "font", name, [h("span.hidden", "Font: "), name], chosen)


def _option(wardrobe: "Wardrobe", kind: "Wearable", name: str, face: Child, chosen: bool) -> Node:
    lock = wardrobe.lock_on(kind, name)
    return button(
        [face, h("span.lock-tag", h("span.hidden", ", locked: "), lock) if lock else None],
        partial(wardrobe.pick, kind, name),
        f".{kind}-option",
        aria_pressed=chosen,
        data_locked=bool(lock),
    )
