"""The achievements. Each is earned when one counter reaches its goal.

A new one is a row in one of the tables here. A new counter is fed through a `Ledger`: `add` for
a lifetime total, `best` for a record, `now_at` for a streak that can fall, and `collect` for one
of each of a set.
"""

from typing import Final

from bytefall.career.drop.achievements import (
    look,
    modes,
    music,
    solo,
    story,
    support,
    tutorial,
    versus,
    world,
)
from bytefall.career.drop.achievements.rows import Achievement

__all__ = ["ACHIEVEMENTS", "BY_COUNTER", "GROUPS", "Achievement"]

GROUPS: Final = (
    tutorial.GROUPS
    | solo.GROUPS
    | modes.GROUPS
    | versus.GROUPS
    | story.GROUPS
    | music.GROUPS
    | look.GROUPS
    | world.GROUPS
    | support.GROUPS
)
ACHIEVEMENTS: Final = {row.name: row for group in GROUPS.values() for row in group}


def _by_counter() -> dict[str, list[Achievement]]:
    watchers: dict[str, list[Achievement]] = {}
    for row in ACHIEVEMENTS.values():
        watchers.setdefault(row.counter, []).append(row)
    return watchers


BY_COUNTER: Final = _by_counter()
