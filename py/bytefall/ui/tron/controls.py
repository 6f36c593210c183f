"""TronSolitare's keys and gamepad buttons."""

from typing import Final

from bytefall.ui.widgets.control import Control, ControlTable, steering

STEER: Final = steering("tron", "STEER")
PAUSE: Final = Control("tron.pause", "PAUSE", "p Space PadStart")
DECIMAL: Final = Control("tron.decimal", "DECIMAL SCORE", "x PadX")

TABLE: Final[ControlTable] = {"PLAYING": (*STEER.values(), PAUSE, DECIMAL)}
