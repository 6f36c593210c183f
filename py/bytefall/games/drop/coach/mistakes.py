"""The kinds of mistake that the coach can tell apart, and its advice on each."""

from typing import Final, Literal, NamedTuple

MistakeName = Literal["clear", "layers", "set-up", "haste", "height", "burial", "stranding"]


class Mistake(NamedTuple):
    title: str
    advice: str


MISTAKES: Final[dict[MistakeName, Mistake]] = {
    "clear": Mistake(
        "MISSING A CLEAR",
        "Count the row and the column that a drop makes. Any bit in them may match, yours too.",
    ),
    "layers": Mistake(
        "LEAVING LAYERS SHUT", "Of two clears, take the one beside a layer, and best a cracked one."
    ),
    "set-up": Mistake(
        "NOT SETTING UP CHAINS",
        "Leave bits one short of their number. A rise adds one to every column.",
    ),
    "haste": Mistake(
        "CASHING IN TOO SOON",
        "A bit in the fifth link scores five times over. While drops are left, let the board fill.",
    ),
    "height": Mistake(
        "BUILDING TOO HIGH", "Count the drops to the next rise, and leave each column room for it."
    ),
    "burial": Mistake(
        "BURYING LOW BITS", "A 1, 2 or 3 under a high bit is hard to clear. Leave it on top."
    ),
    "stranding": Mistake(
        "STRANDING BITS",
        "A bit is stuck once both its lines are longer than its number. Keep one of them short.",
    ),
}
