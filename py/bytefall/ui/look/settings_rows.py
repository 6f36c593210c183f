"""The look's rows in a settings card."""

from typing import Final

from bytefall.ui.look.appearance import Appearance
from bytefall.ui.look.numbers import NUMBERS
from bytefall.ui.look.pieces import led_sign
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import setting, switch
from bytefall.ui.widgets.nodes import Child, Node, h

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

    def colour_numbers(on: bool) -> None:
        shell.preferences.change(numbers="coloured" if on else "plain")

    samples = [h("b", number, data_number=number) for number in NUMBERS]
    return [
        setting("COLOURS", _CONTRASTS, appearance.worn(chosen)["contrast"], pick_contrast),
        switch("A COLOUR FOR EACH NUMBER", chosen.numbers == "coloured", colour_numbers),
        h("p.number-samples", samples, aria_hidden=True),
        setting("TEXT SIZE", _TEXT_SIZES, chosen.text, shell.preferences.setter("text")),
        setting("CRT DISPLAY", _TUBES, chosen.crt, shell.preferences.setter("crt")),
    ]


def banner_row(shell: Shell, label: str) -> Node:
    return h(
        "div.setting.banners",
        setting(label, _BANNERS, shell.settings.banner, shell.preferences.setter("banner")),
        led_sign("ACHIEVEMENT", "LOOKING GOOD"),
    )
