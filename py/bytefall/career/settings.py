"""The settings that every page shares. The first script of a page reads the look from here too."""

from typing import Final, NamedTuple

from bytefall.career.save import SaveKind


class Settings(NamedTuple):
    # Choices are plain text, so that one added by a newer release does not make this unreadable.
    theme: str = "terminal"
    font: str = "courier"
    crt: str = "off"
    banner: str = "dots"
    contrast: str = "normal"
    text: str = "normal"
    effects: str = "full"
    speed: str = "normal"
    sound: bool = True
    vibration: bool = True
    buttons: str = "under"
    confirm_drops: bool = False


ANIMATION_SPEEDS: Final = {"slow": 0.65, "normal": 1.0, "fast": 1.7, "instant": 12.0}

SAVE: Final = SaveKind(
    "settings", "Settings", Settings, lambda settings: f"{settings.theme.upper()} theme"
)
