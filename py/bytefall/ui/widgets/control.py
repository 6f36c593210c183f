"""Something that a player does by a key or a gamepad's button, which they may choose.

A view gives a control as `data_keys`, and it crosses to the glue as the names that it has now.
A name is a key's character ("p"), its position ("KeyW") or a button ("PadA"): see `gamepad.py`.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from bytefall.career.shared.settings import Settings

_WAYS: Final = {
    "U": ("up", "ArrowUp KeyW PadUp"),
    "L": ("left", "ArrowLeft KeyA PadLeft"),
    "R": ("right", "ArrowRight KeyD PadRight"),
    "D": ("down", "ArrowDown KeyS PadDown"),
}


class Control:
    """Two controls may share a key if each is `only` for some games, and they have none alike.

    Each numbered `player` has a gamepad of their own, so theirs may also share a button.
    """

    def __init__(self, name: str, label: str, usual: str, only: str = "", player: int = 0) -> None:
        self.player = player
        self.name, self.label, self.usual = name, label, usual
        self.only = frozenset(only.split())

    def keys(self, settings: "Settings") -> str:
        return settings.controls.get(self.name, self.usual)

    def takes(self, key: str, settings: "Settings") -> bool:
        return key in self.keys(settings).split()

    def meets(self, other: "Control", device: str) -> bool:
        if device == "gamepad" and self.player and other.player not in (0, self.player):
            return False
        return not (self.only and other.only and self.only.isdisjoint(other.only))


# The platform's own keys, such as Ctrl+Z. They go beside a control's, and cannot be reassigned.
UNDO_KEY: Final = "Undo"
REDO_KEY: Final = "Redo"

ControlTable = Mapping[str, tuple[Control, ...]]  # a page's controls, under their headings


def steering(page: str, verb: str) -> dict[str, Control]:
    """By direction: U, L, R and D."""
    return {
        direction: Control(f"{page}.{way}", f"{verb} {way.upper()}", usual)
        for direction, (way, usual) in _WAYS.items()
    }
