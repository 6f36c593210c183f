"""Every theme's text is legible on everything that it is written on."""

import colorsys
import re

import pytest

from bytefall.cli.site.look.colours import contrast, mix
from bytefall.cli.site.look.roles import SIDE_INKS, main_roles, side_roles
from bytefall.cli.site.look.sheets import generated_files, palettes
from bytefall.cli.site.sources import ROOT
from bytefall.ui.look.themes import THEMES

GROUNDS = ("page", "page-lit", "panel", "board", "bit-fill")
INKS = ("prose", "dim", "bit", "accent", "danger", *SIDE_INKS)
PRIMARY_TINT = 0.14  # the strongest that a button has at rest
FIXED_COLOUR = re.compile(r"#[0-9a-f]{3,8}\b")

every_palette = pytest.mark.parametrize("palette", palettes().values(), ids=palettes())


def shades(colour):
    """A colour that turns is tried all round the wheel."""
    if colour.startswith("#"):
        return [colour]
    saturation, lightness = (int(share) / 100 for share in re.findall(r"(\d+)%", colour))
    wheel = [colorsys.hls_to_rgb(hue / 36, lightness, saturation) for hue in range(36)]
    return ["#" + bytes(round(255 * level) for level in rgb).hex() for rgb in wheel]


@every_palette
def test_every_ink_is_legible_on_every_ground_and_on_its_own_button(palette):
    roles = main_roles(palette) | side_roles(palette)
    faults = {}
    for ink in INKS:
        for shade in shades(roles[ink]):
            grounds = {name: roles[name] for name in GROUNDS}
            grounds["button"] = mix(roles["panel"], shade, PRIMARY_TINT)
            for name, ground in grounds.items():
                if (ratio := contrast(shade, ground)) < palette.least_contrast:
                    faults[ink, name] = round(ratio, 2)

    assert palette.least_contrast >= 4.5
    assert faults == {}


@every_palette
def test_every_block_can_be_read(palette):
    roles = main_roles(palette)

    assert contrast(roles["layer"], roles["board"]) >= 3
    assert contrast(roles["layer-ink"], roles["layer-stripe"]) >= 4.5
    assert contrast(roles["accent"], roles["layer-stripe"]) >= 3  # a cracked layer's large sign
    assert all(contrast(colour, roles["bit-fill"]) >= 4.5 for colour in palette.sheen)
    assert bool(palette.sheen) == (palette.bits in ("sheen", "foil"))


def test_no_two_palettes_are_alike():
    assert len(THEMES) == 15
    assert len({palette.inks for palette in palettes().values()}) == 14 + 8 + 2


def test_the_style_sheets_use_only_colours_that_a_theme_can_change():
    sheets = [path for folder in ("drop", "arcade") for path in styles_in(folder)]
    fixed = [path.name for path in sheets if FIXED_COLOUR.search(path.read_text())]

    assert sheets
    # The ad's stand-in, the gold badge, the neon sign and STORY's intro are alike in every theme.
    assert sorted(fixed) == ["app.css", "story-terminal.css"]


def test_every_theme_that_a_style_sheet_names_exists():
    written = generated_files()["themes.css"]
    styles = "".join(path.read_text() for path in styles_in(""))
    named = set(re.findall(r'\[data-(?:theme|season)="[\w-]+"\]', styles))

    assert named
    assert [selector for selector in named if selector not in written] == []


def styles_in(folder):
    return list((ROOT / "static/styles" / folder).rglob("*.css"))
