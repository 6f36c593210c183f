import json

import pytest

from bytefall.career.drop import save as drop_save
from bytefall.career.shared import backup, settings
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.kit import codes
from bytefall.kit.errors import BadInput


def device(xp, **chosen):
    storage = MemoryStorage()
    for kind, changes in ((drop_save.SAVE, {"xp": xp}), (settings.SAVE, chosen)):
        save = Save(kind, storage)
        save.progress = save.progress._replace(**changes)
        save.commit()
    return storage


def xp_on(storage):
    return Save(drop_save.SAVE, storage).progress.xp


BACKUP = backup.make_backup(device(500, speed="fast"), 0, {})


@pytest.mark.parametrize("text", [BACKUP.as_file(), BACKUP.as_code()], ids=["file", "code"])
def test_an_import_replaces_the_saves(text):
    storage = device(20)
    backup.import_backup(storage, backup.read_backup(text.encode()))
    assert (xp_on(storage), Save(settings.SAVE, storage).progress.speed) == (500, "fast")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_on_windows_is_read(encoding):
    text = json.dumps(json.loads(BACKUP.as_file()), indent=2).replace("\n", "\r\n")
    assert backup.read_backup(text.encode(encoding)) == BACKUP
    assert backup.read_backup(f"{BACKUP.as_code()}\r\n".encode(encoding)) == BACKUP


def test_a_code_is_read_as_a_chat_app_hands_it_over():
    code = BACKUP.as_code()
    assert backup.read_backup(f' "bytefall{code[8:40]}\n {code[40:]}".\n'.encode()) == BACKUP


def altered(**changes):
    return json.dumps(json.loads(BACKUP.as_file()) | changes)


REFUSALS = {
    "is empty": "",
    "not a ByteFall backup": "hello",
    "cut short": BACKUP.as_code()[:-9],
    "not valid JSON": BACKUP.as_file()[:-9],
    "newer release": altered(bytefall_backup=2),
    "must be a whole number": altered(bytefall_backup=None),
    "has a game from a newer release": altered(saves={"chess": {}}),
    "save comes from a newer release": altered(saves={"tron": {"format": 99}}),
    "backup is larger than the limit of 16 MB": " " * (backup.MAX_BACKUP_BYTES + 1),
    "code is larger than the limit of 16 MB": "BYTEFALL." + codes.pack("0" * 17 * 2**20),
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_bad_backup_is_refused_with_its_reason(reason):
    with pytest.raises(BadInput, match=reason):
        backup.read_backup(REFUSALS[reason].encode())


@pytest.mark.parametrize("room", range(0, 1500, 100))
def test_an_import_into_tight_storage_is_all_or_nothing(room):
    storage = device(20)
    storage.capacity = sum(map(len, storage.items.values())) // 3 + room
    storage.items = {key: text[: len(text) // 3] for key, text in storage.items.items()}
    before = dict(storage.items)
    try:
        backup.import_backup(storage, BACKUP)
    except BadInput:
        assert storage.items == before
    else:
        assert xp_on(storage) == 500


@pytest.mark.parametrize("share", [0.1, 0.4, 0.9])
def test_an_import_into_storage_that_is_over_its_limit_erases_nothing(share):
    storage = device(xp=5)
    storage.put("another site's", "x" * 10_000)
    before = backup.make_backup(storage, 0, {})
    storage.capacity = int(share * 10_000)
    with pytest.raises(BadInput, match="no room"):
        backup.import_backup(storage, backup.make_backup(device(xp=900), 0, {}))
    assert backup.make_backup(storage, 0, {}) == before
