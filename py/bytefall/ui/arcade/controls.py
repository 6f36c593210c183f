"""The Arcade's keys and gamepad buttons."""

from typing import Final

from bytefall.ui.widgets.control import Control, ControlTable, steering

_TYPED: Final = "codebreaker checksum"
_LOGIC: Final = "trace checksum decode routing"
_ZOOMED: Final = "trace decode routing"

MOVE: Final = steering("arcade", "MOVE")
USE: Final = Control(
    "arcade.use", "OPEN, FILL, PICK UP", "Space Enter PadA", "trace defrag decode routing"
)
HINT: Final = Control("arcade.hint", "HINT", "h PadY")
NUDGE: Final = Control("arcade.nudge", "NUDGE", "l PadL3", _LOGIC)
UNDO: Final = Control("arcade.undo", "UNDO", "z u PadLB")
REDO: Final = Control("arcade.redo", "REDO", "y PadRB")
OPTIONS: Final = Control("arcade.options", "NEW GAME, SHARE", "g PadStart")
RULES: Final = Control("arcade.rules", "RULES", "r")

FLAG: Final = Control("arcade.flag", "FLAG", "f PadX", "trace")
CROSS: Final = Control("arcade.cross", "CROSS OUT", "x PadX", "decode")
TOOL: Final = Control("arcade.tool", "SWAP THE TOOL", "t", "trace decode")
CLEAR: Final = Control("arcade.clear", "CLEAR ALL", "c PadLT", "routing")
NOTES: Final = Control("arcade.notes", "NOTES", "n PadX", "checksum")
SELECT: Final = Control("arcade.select", "SELECT SQUARES", "m PadR3", "checksum")
PICK: Final = Control("arcade.pick", "PICK A SQUARE", "Space PadA", "checksum")
TOOLS: Final = Control("arcade.tools", "TOOLS", "t", "checksum")
LESSON: Final = Control("arcade.lesson", "A HINT'S TECHNIQUE", "i", "checksum")

ZOOM_IN: Final = Control("arcade.zoom-in", "ZOOM IN", "+ =", _ZOOMED)
ZOOM_OUT: Final = Control("arcade.zoom-out", "ZOOM OUT", "-", _ZOOMED)
WHOLE: Final = Control("arcade.whole", "WHOLE BOARD", "v PadRT", _ZOOMED)

SUBMIT: Final = Control("arcade.submit", "TRY, CONFIRM", "Enter PadRT", _TYPED)
ERASE: Final = Control("arcade.erase", "ERASE", "Backspace Delete 0 Digit0 PadLT", _TYPED)
DIGITS: Final = {
    digit: Control(f"arcade.type-{digit}", f"TYPE {digit}", f"{digit} Digit{digit}", _TYPED)
    for digit in "123456789"
}

TABLE: Final[ControlTable] = {
    "PLAYING": (*MOVE.values(), USE, HINT, NUDGE, UNDO, REDO, OPTIONS, RULES),
    "MARKING": (FLAG, CROSS, TOOL, CLEAR, NOTES),
    "CHECKSUM": (TOOLS, SELECT, PICK, LESSON),
    "LARGE BOARDS": (ZOOM_IN, ZOOM_OUT, WHOLE),
    "KEYPADS": (SUBMIT, ERASE, *DIGITS.values()),
}
