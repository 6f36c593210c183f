"""ByteFall's keys and gamepad buttons."""

from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.widgets.control import Control, ControlTable

_ALONE: Final = "slots story puzzle"  # every game that has one player at the device

AIM: Final = {
    "left": Control("bytefall.left", "AIM LEFT", "ArrowLeft PadLeft", _ALONE),
    "right": Control("bytefall.right", "AIM RIGHT", "ArrowRight PadRight", _ALONE),
}
DROP: Final = Control("bytefall.drop", "DROP THERE", "Enter PadA", _ALONE)
PAUSE: Final = Control("bytefall.pause", "PAUSE", "p PadStart")
COLUMNS: Final = tuple(
    Control(f"bytefall.column-{name}", f"DROP IN {name}", f"{number} Digit{number}", _ALONE)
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
    "up": Control("bytefall.sniff-up", "SNIFFER UP", "ArrowUp PadUp", _ALONE),
    "down": Control("bytefall.sniff-down", "SNIFFER DOWN", "ArrowDown PadDown", _ALONE),
}

HINT: Final = Control("bytefall.hint", "HINT", "h PadY", "puzzle")
UNDO: Final = Control("bytefall.undo", "UNDO", "u z PadLB", "puzzle")
RETRY: Final = Control("bytefall.retry", "RETRY", "r PadX", "puzzle")

PHONE: Final = Control("bytefall.phone", "PHONE", "m PadY", "story")
# A lesson lies over a game with slots.
LESSON_BACK: Final = Control("bytefall.lesson-back", "LESSON: BACK", "b", "slots")
LESSON_EXIT: Final = Control("bytefall.lesson-exit", "LESSON: EXIT", "x", "slots")


class Hand(NamedTuple):
    """What one of two players steers with."""

    left: Control
    right: Control
    drop: Control


def _hand(player: int, left: str, right: str, drop: str) -> Hand:
    def control(action: str, usual: str) -> Control:
        name, label = f"bytefall.player-{player}-{action}", f"PLAYER {player}: {action.upper()}"
        return Control(name, label, usual, "two-players", player)

    return Hand(
        control("left", f"{left} PadLeft"),
        control("right", f"{right} PadRight"),
        control("drop", f"{drop} PadA"),
    )


HANDS: Final = (_hand(1, "KeyA", "KeyD", "KeyS"), _hand(2, "ArrowLeft", "ArrowRight", "ArrowDown"))

TABLE: Final[ControlTable] = {
    "PLAYING": (*AIM.values(), DROP, PAUSE),
    "EXPLOITS": (EXPLOIT, *SLOTS, *SNIFF.values()),
    "PUZZLES": (HINT, UNDO, RETRY),
    "COLUMNS": COLUMNS,
    "TWO PLAYERS": (*HANDS[0], *HANDS[1]),
    "OTHERS": (PHONE, LESSON_BACK, LESSON_EXIT),
}
