"""The achievements of DAILY, PUZZLE, BLITZ and ZEN."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups

GROUPS: Final[Groups] = {}
