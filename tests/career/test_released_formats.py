"""What players have stored or shared must open for ever. Add fixtures; never edit one."""

import json
from pathlib import Path

import pytest

from bytefall.career.backup import import_backup, read_backup
from bytefall.career.registry import SAVE_KINDS
from bytefall.career.save import FORMAT, Save
from bytefall.career.storage import MemoryStorage
from bytefall.cli.main import main
from bytefall.kit.plain import to_plain
from bytefall.play.registry import GAMES
from bytefall.play.session import Session

FIXTURES = {
    path.stem: json.loads(path.read_text())
    for path in sorted((Path(__file__).parents[1] / "fixtures").glob("format-*.json"))
}
KINDS = {kind.name: kind for kind in SAVE_KINDS}
LINKS = [state for fixture in FIXTURES.values() for state in fixture.get("links", ())]


def imported(fixture):
    storage = MemoryStorage()
    import_backup(storage, read_backup(json.dumps(fixture["backup"])))
    return storage


def losses(stored, read, path=""):
    """Where `read` lacks or differs from `stored`. It may have more fields."""
    if isinstance(stored, dict) and isinstance(read, dict):
        for key, value in stored.items():
            yield from losses(value, read.get(key), f"{path}.{key}")
    elif isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        for at, pair in enumerate(zip(stored, read, strict=True)):
            yield from losses(*pair, f"{path}[{at}]")
    elif stored != read:
        yield path


def test_every_format_has_a_fixture():
    assert {f"format-{version}" for version in range(1, FORMAT + 1)} <= FIXTURES.keys()


@pytest.mark.parametrize("fixture", FIXTURES.values(), ids=FIXTURES)
def test_a_backup_opens_and_its_games_resume_and_replay(fixture):
    storage = imported(fixture)
    for name, expected in fixture["expected"].items():
        save = Save(KINDS[name], storage)
        assert KINDS[name].describe(save.progress) == expected["described"]
        for slot, summary in expected["games"].items():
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
        assert list(losses(stored["progress"], read, name)) == []


@pytest.mark.parametrize("state", LINKS, ids=lambda state: state["game"])
def test_a_shared_link_still_gives_the_same_game(state, capsys):
    assert main(["replay", state["link"]]) == 0
    replayed = json.loads(capsys.readouterr().out)

    assert replayed | {"link": state["link"]} == state
