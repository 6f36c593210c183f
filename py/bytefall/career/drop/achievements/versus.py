"""The achievements of VS."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups

GROUPS: Final[Groups] = {}
