"""One backup of every save, as a file or a code; importing one; and taking an import back."""

import json
from typing import Any, Final, NamedTuple

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.save import SaveKind, copy_key, read_contents, set_aside
from bytefall.career.storage import Storage
from bytefall.kit import codes
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json, too_large

MAX_BACKUP_BYTES: Final = 2 * 2**20
_FORMAT: Final = 1
_CODE_PREFIX: Final = "BYTEFALL."
_UNDO_KEY: Final = "before-import"


class Backup(NamedTuple):
    bytefall_backup: int
    made_ms: int
    saves: dict[str, Any]  # each save's plain data, by name

    def as_file(self) -> str:
        return json.dumps(to_plain(self), separators=(",", ":"))

    def as_code(self) -> str:
        return _CODE_PREFIX + codes.pack(to_plain(self))

    def describe(self, kind: SaveKind[Any]) -> str:
        if kind.name not in self.saves:
            return "nothing saved"
        try:
            contents = read_contents(kind, self.saves[kind.name])
        except BadInput:
            return "cannot be read"
        under_way = sum(not game.over for game in contents.games.values())
        return kind.describe(contents.progress) + (f", {under_way} under way" if under_way else "")


def make_backup(storage: Storage, now_ms: int, unsaved: dict[str, str]) -> Backup:
    """`unsaved` is the text of any save that is newer than what storage would take."""
    saves = {}
    for kind in SAVE_KINDS:
        stored = (storage.get(kind.name), storage.get(copy_key(kind.name)))
        for text in (unsaved.get(kind.name), *stored):
            try:
                saves[kind.name] = parse_json(text or "", kind.name)
                break
            except BadInput:
                continue
    return Backup(_FORMAT, now_ms, saves)


def read_backup(text: str) -> Backup:
    """Reads a backup file's text or a pasted code, and checks every save in it."""
    if len(text) > MAX_BACKUP_BYTES:
        raise too_large("the backup", MAX_BACKUP_BYTES)
    tidy = codes.tidy(text)
    if tidy.upper().startswith(_CODE_PREFIX):
        data = codes.unpack(tidy[len(_CODE_PREFIX) :], "the code", MAX_BACKUP_BYTES)
    elif not tidy or tidy.startswith("{"):
        data = parse_json(text, "the backup")
    else:
        data = None
    if not isinstance(data, dict) or "bytefall_backup" not in data:
        raise BadInput(f"this is not a ByteFall backup; a code starts with {_CODE_PREFIX[:-1]}")
    if from_plain(int, data["bytefall_backup"], "bytefall_backup") > _FORMAT:
        raise BadInput("this backup comes from a newer release; update the site to import it")
    backup = from_plain(Backup, data, "backup")
    if backup.saves.keys() - {kind.name for kind in SAVE_KINDS}:
        raise BadInput("this backup has a game from a newer release; update the site to import it")
    for kind in SAVE_KINDS:
        if kind.name in backup.saves:
            read_contents(kind, backup.saves[kind.name])
    if not backup.saves:
        raise BadInput("this backup has no saves in it")
    return backup


def import_backup(storage: Storage, backup: Backup) -> None:
    """Replaces the saves that the backup has, all of them or none, and remembers the old ones."""
    earlier_undo = storage.get(_UNDO_KEY)
    before = {name: storage.get(name) for name in backup.saves}
    texts: dict[str, str | None] = {name: json.dumps(data) for name, data in backup.saves.items()}
    if not (storage.put(_UNDO_KEY, json.dumps(before)) and _replace_all(storage, texts)):
        storage.put(_UNDO_KEY, earlier_undo)
        raise BadInput("there is no room to store the backup, so nothing was changed")


def can_undo_import(storage: Storage) -> bool:
    return storage.get(_UNDO_KEY) is not None


def undo_import(storage: Storage) -> None:
    text = storage.get(_UNDO_KEY) or ""
    try:
        before = from_plain(dict[str, str | None], parse_json(text, "the undo"), "the undo")
    except BadInput:
        set_aside(storage, _UNDO_KEY, text)
        raise
    if not _replace_all(storage, before):
        raise BadInput("there is no room to bring the old saves back, so nothing was changed")
    storage.put(_UNDO_KEY, None)


def _replace_all(storage: Storage, texts: dict[str, str | None]) -> bool:
    before = {name: storage.get(name) for name in texts}
    if all(storage.put(name, text) for name, text in texts.items()):
        for name in texts:
            storage.put(copy_key(name), None)
        return True
    for name, text in reversed(before.items()):
        storage.put(name, text)
    return False
