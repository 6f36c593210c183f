"""Every colour role of a palette: those in its row, and those that follow from them."""

from typing import Final

from bytefall.cli.site.look.colours import is_light, legible, luminance, mix
from bytefall.ui.look.numbers import NUMBERS, fill_of, ink_of
from bytefall.ui.look.palette import Palette

# Colours that mean the same in every theme: resources, signs, rivals and the Arcade's numbers.
SIDE_INKS: Final = {
    "bugs": "#c98f5a",
    "cache": "#cfd6d9",
    "crypto": "#f7931a",
    "rootkits": "#ff6b78",
    "master_keys": "#ffe14d",
    "toxic": "#ff7ae0",
    "ice": "#5fdcff",
    "bot-ink": "#5fe3ff",
    "grifter-ink": "#ffd166",
    "bunker-ink": "#b9c98f",
    "glitch-ink": "#e98bff",
    "hue-red": "#ff6672",
    "hue-orange": "#ffa044",
    "hue-yellow": "#ffe95c",
    "hue-green": "#4dff9a",
    "hue-cyan": "#4fe6ff",
    "hue-blue": "#7c9dff",
    "hue-violet": "#c08bff",
    "hue-pink": "#ff8ad8",
    "hue-white": "#f0fff7",
}
# Side inks are also read on a tint of themselves, which costs them some contrast.
_TINT_ALLOWANCE: Final = 1.25
_NUMBER_TINT: Final = {"dark": 0.16, "light": 0.3}


def main_roles(palette: Palette) -> dict[str, str]:
    grounds, inks = palette.grounds, palette.inks
    stripe = mix(grounds.board, inks.layer, 0.3)
    named = grounds._asdict() | inks._asdict()
    return {name.replace("_", "-"): colour for name, colour in named.items()} | {
        "bit-fill": grounds.page_lit
        if is_light(grounds.page)
        else mix(grounds.board, grounds.panel, 0.5),
        "layer-fill": mix(grounds.board, inks.layer, 0.14),
        "layer-stripe": stripe,
        "layer-ink": legible(inks.layer, [stripe], palette.least_contrast + 2),
    }


def side_roles(palette: Palette) -> dict[str, str]:
    *grounds, _grid = palette.grounds
    least = palette.least_contrast * _TINT_ALLOWANCE
    return {name: legible(_suited(ink, palette), grounds, least) for name, ink in SIDE_INKS.items()}


def number_roles(palette: Palette) -> dict[str, str]:
    """For the setting that gives each number a colour."""
    *grounds, _grid = palette.grounds
    light, tile = is_light(palette.grounds.page), main_roles(palette)["bit-fill"]
    # Most of the Arcade has a hue for each number already, unless the theme washes it out.
    unwashed = side_roles(palette._replace(wash=0))
    roles = {name: ink for name, ink in unwashed.items() if name.startswith("hue-")}
    for number, colour in NUMBERS.items():
        fill = mix(tile, colour.on_dark, _NUMBER_TINT["light" if light else "dark"])
        ink = colour.on_light if light else colour.on_dark
        roles[ink_of(number)] = legible(ink, [*grounds, fill], palette.least_contrast)
        roles[fill_of(number)] = fill
    return roles


def _suited(ink: str, palette: Palette) -> str:
    if is_light(palette.grounds.page):
        return _deepened(ink)
    if not palette.wash:
        return ink
    as_bright = mix(palette.grounds.page, palette.inks.bit, luminance(ink) ** 0.4)
    return mix(ink, as_bright, palette.wash)


def _deepened(ink: str) -> str:
    """Without its white, so that it keeps its hue when it is darkened for a light page."""
    channels = bytes.fromhex(ink.removeprefix("#"))
    return "#" + bytes(channel - min(channels) for channel in channels).hex()
