"""Keys and buttons in the player's words."""

from collections.abc import Iterable
from typing import Final

from bytefall.career.shared.settings import Settings
from bytefall.ui.widgets.control import Control

_PREFIXES: Final = ("Arrow", "Key", "Digit", "Pad")


def is_button(name: str) -> bool:
    return name.startswith("Pad")


def spelled(names: Iterable[str]) -> str:
    """
    >>> spelled(["ArrowUp", "KeyW", "1", "Digit1", "PadStart"])
    'UP, W, 1, START'
    """
    return ", ".join(dict.fromkeys(_bare(name).upper() for name in names)) or "NONE"


def names_on(device: str, control: Control, settings: Settings) -> list[str]:
    """`device` is "keyboard" or "gamepad"."""
    names = control.keys(settings).split()
    return [name for name in names if is_button(name) == (device == "gamepad")]


def keys_for(settings: Settings, *controls: Control) -> str:
    """For a manual: the keys of one control, or the first key of each of several."""
    if len(controls) == 1:
        return spelled(names_on("keyboard", controls[0], settings))
    return " ".join(spelled(names_on("keyboard", control, settings)[:1]) for control in controls)


def _bare(name: str) -> str:
    return next((name.removeprefix(each) for each in _PREFIXES if name.startswith(each)), name)
