"""One backup of every save, as a file or a code, and importing one."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.save import copy_key
from bytefall.career.shared.save_format import Contents, SaveKind, read_contents
from bytefall.career.shared.storage import Storage
from bytefall.kit import codes
from bytefall.kit.errors import BadInput, FromNewerRelease
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import Decoder, parse_json, too_large

# A browser stores about 5 million characters, and a file saved again as UTF-16 takes twice that.
MAX_BACKUP_BYTES: Final = 16 * 2**20
_FORMAT: Final = 1
_CODE_PREFIX: Final = "BYTEFALL."
_NOT_A_BACKUP: Final = f"this is not a ByteFall backup; a code starts with {_CODE_PREFIX[:-1]}"


class Backup(NamedTuple):
    bytefall_backup: int
    made_ms: int
    saves: dict[str, Any]  # each save's plain data, by name
    # The text of each save that could not be read. If it is in `saves` too, that is its spare copy.
    damaged: dict[str, str] = {}

    def as_file(self) -> str:
        return _compact(self._asdict())

    def as_code(self) -> str:
        return _CODE_PREFIX + codes.pack(to_plain(self))

    def contents(self, kind: SaveKind[Any]) -> Contents | None:
        """None if it has no such save that this release can read."""
        try:
            return read_contents(kind, self.saves.get(kind.name))
        except BadInput:
            return None

    def damaged_titles(self) -> list[str]:
        return [kind.title for kind in SAVE_KINDS if kind.name in self.damaged]


def describe(kind: SaveKind[Any], contents: Contents) -> str:
    under_way = sum(not game.over for game in contents.games.values())
    return kind.describe(contents.progress) + (f", {under_way:,} under way" if under_way else "")


def make_backup(storage: Storage, now_ms: int, unsaved: Mapping[str, str]) -> Backup:
    """`unsaved` is the text of any save that is newer than what storage has."""
    texts = {
        name: (unsaved.get(name), storage.get(name), storage.get(copy_key(name)))
        for name in (kind.name for kind in SAVE_KINDS)
    }
    return backup_of(texts, now_ms)


def backup_of(texts: Mapping[str, Iterable[str | None]], now_ms: int) -> Backup:
    """Takes the first of each save's texts that can be read."""
    saves: dict[str, Any] = {}
    damaged: dict[str, str] = {}
    for kind in SAVE_KINDS:
        for text in filter(None, texts.get(kind.name, ())):
            try:
                data = parse_json(text, kind.name)
                read_contents(kind, data)
            except FromNewerRelease:
                pass  # It is sound, and the release that wrote it can import it.
            except BadInput:
                damaged.setdefault(kind.name, text)
                continue
            saves[kind.name] = data
            break
    return Backup(_FORMAT, now_ms, saves, damaged)


def read_backup(content: bytes) -> Backup:
    """Reads a backup file or a pasted code. A damaged save in it is set apart from the rest."""
    if len(content) > MAX_BACKUP_BYTES:
        raise too_large("the backup", MAX_BACKUP_BYTES)
    data = parse_json(content, "the backup", _FileOrCode)
    if not isinstance(data, dict) or "bytefall_backup" not in data:
        raise BadInput(_NOT_A_BACKUP)
    if from_plain(int, data["bytefall_backup"], "bytefall_backup") > _FORMAT:
        raise BadInput("this backup comes from a newer release; update the site to import it")
    backup = from_plain(Backup, {"damaged": {}} | data, "backup")
    if backup.saves.keys() - {kind.name for kind in SAVE_KINDS}:
        raise BadInput("this backup has a game from a newer release; update the site to import it")
    for kind in SAVE_KINDS:
        try:
            if kind.name in backup.saves:
                read_contents(kind, backup.saves[kind.name])
        except FromNewerRelease as fault:
            raise BadInput(f"{fault}; update the site to import it") from None
        except BadInput:
            backup.damaged.setdefault(kind.name, _compact(backup.saves.pop(kind.name)))
    return backup


def import_backup(storage: Storage, backup: Backup) -> None:
    """Replaces the saves that the backup has, all of them or none. Make a restore point first."""
    old = {name: storage.get(name) for name in backup.saves}
    copies = {key: storage.get(key) for key in map(copy_key, backup.saves)}
    new = {name: _compact(data) for name, data in backup.saves.items()}
    _put_all(storage, dict.fromkeys(copies))
    # Storage that is over its limit would not take the old saves back.
    if _has_any_room(storage):
        if _put_all(storage, new):
            return
        _put_all(storage, old)
    _put_all(storage, copies)
    raise BadInput("there is no room to store it")


def _has_any_room(storage: Storage) -> bool:
    return storage.put("?", "?") and storage.put("?", None)


def _put_all(storage: Storage, texts: Mapping[str, str | None]) -> bool:
    """The old ones go first, so that there is never a need of room for both."""
    for key in texts:
        storage.put(key, None)
    return all(storage.put(key, text) for key, text in texts.items())


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class _FileOrCode(Decoder):
    def parse(self, text: str) -> Any:
        if text.lstrip().startswith("{"):
            return super().parse(text)
        code = codes.tidy(text)
        if code[: len(_CODE_PREFIX)].upper() != _CODE_PREFIX:
            raise BadInput(_NOT_A_BACKUP)
        return codes.unpack(code[len(_CODE_PREFIX) :], "the code", MAX_BACKUP_BYTES)
