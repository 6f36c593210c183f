"""The text of a match's moves. The player's own are those of a game played alone.

Any move may end in `@` and the match time in milliseconds. Times only pace what comes next.
"""

from typing import Final

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.versus.state import SideName

CPU_EXPLOIT: Final = "cpu:exploit"
LATEST_MS: Final = 999_999_999


def cpu_drop(column: int) -> str:
    return f"cpu:{COLUMN_NAMES[column]}"


def drop(side: SideName, column: int) -> str:
    return COLUMN_NAMES[column] if side == "player" else cpu_drop(column)


def cross(side: SideName) -> str:
    return f"cross:{side}"


def timeout(drop: str) -> str:
    return f"timeout:{drop}"


def at(move: str, elapsed_ms: int) -> str:
    return f"{move}@{min(elapsed_ms, LATEST_MS)}"
