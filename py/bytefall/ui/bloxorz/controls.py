"""Bloxorz's keys and gamepad buttons."""

from typing import Final

from bytefall.ui.widgets.control import Control, ControlTable, steering

ROLL: Final = steering("bloxorz", "ROLL")
SWAP: Final = Control("bloxorz.swap", "SWAP CUBES", "Space PadA")
RESTART: Final = Control("bloxorz.restart", "RESTART", "r PadRB")
MAP: Final = Control("bloxorz.map", "MAP", "m PadX")
PAUSE: Final = Control("bloxorz.pause", "PAUSE", "p PadStart")
UNDO: Final = Control("bloxorz.undo", "UNDO", "z u Backspace PadLB")
HINT: Final = Control("bloxorz.hint", "HINT", "h PadY")

TABLE: Final[ControlTable] = {
    "PLAYING": (*ROLL.values(), SWAP, RESTART, MAP, PAUSE),
    "EXTRAS": (UNDO, HINT),
}
