"""What players have stored or shared must open for ever. Add fixtures; never edit one."""

import json
from collections import Counter
from pathlib import Path

import pytest

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.backup import import_backup, read_backup
from bytefall.career.shared.save import Save
from bytefall.career.shared.save_format import FORMAT, upgraded
from bytefall.career.shared.storage import MemoryStorage
from bytefall.career.today import archive
from bytefall.cli.main import main
from bytefall.kit.plain import to_plain
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from tests.corpus.fixtures import losses

FIXTURES = {
    path.stem: json.loads(path.read_text())
    for path in sorted((Path(__file__).parents[1] / "fixtures").glob("format-*.json"))
}
KINDS = {kind.name: kind for kind in SAVE_KINDS}
LINKS = [state for fixture in FIXTURES.values() for state in fixture.get("links", ())]


def imported(fixture):
    storage = MemoryStorage()
    import_backup(storage, read_backup(json.dumps(fixture["backup"]).encode()))
    return storage


def values_in(data):
    """Every number and word in it, whether as a value or as a key."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [key] * key.lstrip("-").isdecimal()
            yield from values_in(value)
    elif isinstance(data, list):
        for value in data:
            yield from values_in(value)
    elif data is not None:
        yield str(data)


def test_every_format_has_a_fixture():
    assert {f"format-{version}" for version in range(1, FORMAT + 1)} <= FIXTURES.keys()


@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
def test_a_backup_opens_and_its_games_resume_and_replay(fixture):
    storage = imported(fixture)
    for name, expected in fixture["expected"].items():
        save = Save(KINDS[name], storage)
        assert KINDS[name].describe(save.progress) == expected["described"]
        # An upgrade may rename a slot, but keeps their order.
        stored = fixture["backup"]["saves"].get(name, {}).get("games", {})
        slots = dict(zip(stored, save.games, strict=True))
        for old_slot, summary in expected["games"].items():
            slot = slots[old_slot]
            record = save.games[slot].record
            rules = GAMES[record.game].rules()
            assert save.resume(slot, rules).summary._asdict() == summary
            assert Session.replay(rules, record).summary._asdict() == summary
        assert save.damage is None


@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
def test_every_stored_value_is_still_read(fixture):
    storage = imported(fixture)
    for name, stored in fixture["backup"]["saves"].items():
        read = json.loads(json.dumps(to_plain(Save(KINDS[name], storage).progress)))
        moved = upgraded(KINDS[name], stored)["progress"]
        assert list(losses(moved, read, name)) == []
        assert not Counter(values_in(stored["progress"])) - Counter(values_in(moved))


def test_a_stored_diary_keeps_its_results_and_their_marks():
    fixture = FIXTURES["format-2-diary"]
    diary = Save(KINDS["diary"], imported(fixture)).progress
    for name, day, expected in fixture["results"]:
        assert list(losses(expected, to_plain(archive.result_of(diary, name, day)), name)) == []


@pytest.mark.parametrize("state", LINKS, ids=lambda state: state["game"])
def test_a_shared_link_still_gives_the_same_game(state, capsys):
    assert main(["replay", state["link"]]) == 0
    replayed = json.loads(capsys.readouterr().out)

    assert replayed | {"link": state["link"]} == state
