"""The rows of SETTINGS in which a theme and a font are picked."""

from functools import partial

from bytefall.ui.drop.features.themes import Kind, Themes
from bytefall.ui.look.appearance import NAMES, slug
from bytefall.ui.look.fonts import FONTS
from bytefall.ui.look.settings_rows import banner_row, free_rows
from bytefall.ui.look.themes import THEMES
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h


def look_rows(themes: Themes) -> Child:
    shell = themes.shell
    worn = themes.appearance.worn(shell.settings)
    theme, font = NAMES["theme"][worn["theme"]], NAMES["font"][worn["font"]]
    swatches = {name: _swatch(themes, name, chosen=name == theme) for name in THEMES}
    day_one = [swatches.pop(name) for name, row in THEMES.items() if row.day_one]
    reward = [h("p.group-head", "DAY ONE // PRE-REGISTRATION REWARD"), h("div.pairs", day_one)]
    seasonal = swatches.pop("SEASONAL")
    fonts = [_font_option(themes, name, chosen=name == font) for name in FONTS]
    return [
        divider(),
        heading("LOOK", "h2#look"),
        _group(
            "THEME",
            h("div.pairs", list(swatches.values())),
            themes.app.day_one and reward,
            seasonal,
            h("p.note.steady", THEMES[theme].note),
        ),
        _group("FONT", h("div.pairs", fonts), h("p.note.steady", FONTS[font].note)),
        free_rows(shell, themes.appearance),
        banner_row(shell, "BANNERS"),
    ]


def _group(label: str, *children: Child) -> Node:
    return h("div.setting", h("h3.sub-heading", label), children, role="group", aria_label=label)


def _swatch(themes: Themes, name: str, *, chosen: bool) -> Node:
    """It wears its own theme, whatever the page's."""
    season = themes.appearance.season
    blocks = [h("span.as-bit", 5), h("span.as-layer", "="), h("span.as-crack", "-")]
    face: Child = [
        h("span.samples", blocks, aria_hidden=True),
        name,
        None if THEMES[name].palette else h("span.season-tag", season, aria_hidden=True),
    ]
    option = _option(themes, "theme", name, face, chosen=chosen)
    return option | {"data_theme": slug(name), "data_season": slug(season)}


def _font_option(themes: Themes, name: str, *, chosen: bool) -> Node:
    # Read aloud by itself, PRESS START would be an instruction.
    return _option(themes, "font", name, [h("span.hidden", "Font: "), name], chosen)


def _option(themes: Themes, kind: Kind, name: str, face: Child, chosen: bool) -> Node:
    lock = themes.lock_on(kind, name)
    return button(
        [face, h("span.lock-tag", h("span.hidden", ", locked: "), lock) if lock else None],
        partial(themes.pick, kind, name),
        f".{kind}-option",
        aria_pressed=chosen,
        data_locked=bool(lock),
    )
