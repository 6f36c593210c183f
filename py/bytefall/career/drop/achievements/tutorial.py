"""The achievements of the tutorial."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups, total

GROUPS: Final[Groups] = {
    "FIRST STEPS": (total("HELLO, WORLD", "Follow the tutorial to its end.", "tutorial"),),
}
