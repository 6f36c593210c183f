"""ByteFall's keys and gamepad buttons."""

from typing import Final

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.widgets.control import Control, ControlTable

AIM: Final = {
    "left": Control("bytefall.left", "AIM LEFT", "ArrowLeft PadLeft"),
    "right": Control("bytefall.right", "AIM RIGHT", "ArrowRight PadRight"),
}
DROP: Final = Control("bytefall.drop", "DROP THERE", "Enter PadA")
PAUSE: Final = Control("bytefall.pause", "PAUSE", "p PadStart")
COLUMNS: Final = tuple(
    Control(f"bytefall.column-{name}", f"DROP IN {name}", f"{number} Digit{number}")
    for number, name in enumerate(COLUMN_NAMES, 1)
)

EXPLOIT: Final = Control("bytefall.exploit", "ARM EXPLOIT", "e PadX", "slots story")
SLOTS: Final = (
    Control("bytefall.slot-1", "SLOT 1", "q PadLT", "slots story"),
    Control("bytefall.slot-2", "SLOT 2", "w PadLB", "slots"),
    Control("bytefall.slot-3", "SLOT 3", "r PadRB", "slots"),
    Control("bytefall.slot-4", "SLOT 4", "t PadRT", "slots story"),
)
SNIFF: Final = {
    "up": Control("bytefall.sniff-up", "SNIFFER UP", "ArrowUp PadUp"),
    "down": Control("bytefall.sniff-down", "SNIFFER DOWN", "ArrowDown PadDown"),
}

HINT: Final = Control("bytefall.hint", "HINT", "h PadY", "puzzle")
UNDO: Final = Control("bytefall.undo", "UNDO", "u z PadLB", "puzzle")
RETRY: Final = Control("bytefall.retry", "RETRY", "r PadX", "puzzle")

PHONE: Final = Control("bytefall.phone", "PHONE", "m PadY", "story")
# A lesson lies over a game with slots.
LESSON_BACK: Final = Control("bytefall.lesson-back", "LESSON: BACK", "b", "slots")
LESSON_EXIT: Final = Control("bytefall.lesson-exit", "LESSON: EXIT", "x", "slots")

TABLE: Final[ControlTable] = {
    "PLAYING": (*AIM.values(), DROP, PAUSE),
    "EXPLOITS": (EXPLOIT, *SLOTS, *SNIFF.values()),
    "PUZZLES": (HINT, UNDO, RETRY),
    "COLUMNS": COLUMNS,
    "OTHERS": (PHONE, LESSON_BACK, LESSON_EXIT),
}
