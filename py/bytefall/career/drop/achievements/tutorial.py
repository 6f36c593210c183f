"""The achievements of the tutorial."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups

GROUPS: Final[Groups] = {}
