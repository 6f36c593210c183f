"""What players have stored must open for ever. Add a fixture for a new format; never edit one."""

import json
from pathlib import Path

import pytest

from bytefall.career.backup import import_backup, read_backup
from bytefall.career.registry import SAVE_KINDS
from bytefall.career.save import FORMAT, Save
from bytefall.career.storage import MemoryStorage
from bytefall.play.registry import GAMES
from bytefall.play.session import Session

FIXTURES = Path(__file__).parents[1] / "fixtures"
KINDS = {kind.name: kind for kind in SAVE_KINDS}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_backup_of_every_format_opens_and_its_games_resume_and_replay(version):
    fixture = json.loads((FIXTURES / f"format-{version}.json").read_text())
    storage = MemoryStorage()
    import_backup(storage, read_backup(json.dumps(fixture["backup"])))
    for name, expected in fixture["expected"].items():
        save = Save(KINDS[name], storage)
        assert KINDS[name].describe(save.progress) == expected["described"]
        for slot, summary in expected["games"].items():
            record = save.games[slot].record
            rules = GAMES[record.game].rules()
            assert save.resume(slot, rules).summary._asdict() == summary
            assert Session.replay(rules, record).summary._asdict() == summary
        assert save.damage is None
