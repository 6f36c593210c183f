"""Dated copies of every save, made before anything replaces or erases progress.

A restore point is a backup, and restoring it is importing it. These are the rules of the list;
`ui/shell/saving/database.py` keeps it in the browser's database.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Final, NamedTuple

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.backup import Backup, backup_of, describe, make_backup
from bytefall.career.shared.backup_log import Reason
from bytefall.career.shared.save_format import FORMAT
from bytefall.career.shared.storage import Storage
from bytefall.kit.calendar import Moment
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain
from bytefall.kit.text import parse_json

POINTS_KEPT: Final = 10
# Only an import or a reset cuts the list back to ten. Trying the points in turn may make a new one
# each time, and must push none of them out.
MOST_POINTS: Final = 40

_NOTHING_SAVED: Final = {"format": FORMAT, "progress": {}, "games": {}}


class Point(NamedTuple):
    id: str  # the same for equal copies
    number: int  # higher for a later one, whatever the clock said
    made: Moment
    reason: str
    holds: dict[str, str]  # a few words on each save, by its title


def copy_of_device(storage: Storage, now_ms: int, unsaved: Mapping[str, str]) -> Backup:
    """It has an empty save for each game not yet played, so that restoring it empties that too."""
    backup = make_backup(storage, now_ms, unsaved)
    absent = [kind.name for kind in SAVE_KINDS if kind.name not in backup.saves | backup.damaged]
    return backup._replace(saves=backup.saves | dict.fromkeys(absent, _NOTHING_SAVED))


def copy_of_leftover(text: str, now_ms: int) -> Backup:
    """`text` is JSON: the text of some saves by name, or null for one that did not exist."""
    try:
        texts = from_plain(dict[str, str | None], parse_json(text, "it"), "it")
    except BadInput:
        texts = {SAVE_KINDS[0].name: text}  # kept as a damaged save, which can be downloaded
    nothing = json.dumps(_NOTHING_SAVED)
    return backup_of({name: [saved or nothing] for name, saved in texts.items()}, now_ms)


def id_of(copy: Backup) -> str:
    """It leaves out what changes by itself, such as the bots' moods."""
    parts: list[object] = [copy.damaged]
    for kind in SAVE_KINDS:
        save = copy.saves.get(kind.name)
        if save and isinstance(save.get("progress"), dict):
            fields = save["progress"].items()
            save = [
                {name: value for name, value in fields if name not in kind.incidental},
                save.get("games"),
            ]
        parts.append(save)
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def point_of(
    copy: Backup, copy_id: str, reason: Reason, now: Moment, points: Sequence[Point]
) -> Point:
    holds = dict.fromkeys(copy.damaged_titles(), "damaged")
    for kind in SAVE_KINDS:
        contents = copy.contents(kind)
        if contents and (contents.games or kind.worth(contents.progress)):
            holds[kind.title] = describe(kind, contents)
    number = max((point.number for point in points), default=0) + 1
    return Point(copy_id, number, now, reason, holds)


def pushed_out(points: Sequence[Point], new: Point) -> list[str]:
    """The ids of those that must go to make way for `new`."""
    most = POINTS_KEPT if new.reason in ("import", "reset") else MOST_POINTS
    others = [point.id for point in newest_first(points) if point.id != new.id]
    return others[most - 1 :]


def newest_first(points: Sequence[Point]) -> list[Point]:
    return sorted(points, key=lambda point: -point.number)
