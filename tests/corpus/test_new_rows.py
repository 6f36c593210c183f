"""Adding content changes no game that was ever shared."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import bytefall
from bytefall.games.arcade.decode.gallery import seed_of
from bytefall.games.arcade.decode.pictures import PICTURES
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import ExploitName
from bytefall.games.drop.pools import LATEST, POOLS
from bytefall.games.drop.story_keys import LAST_FILE
from bytefall.games.drop.versus.cpu_exploits import CPU_EXPLOITS

ROOT = Path(__file__).parents[2]

# The file under games/, the table, and a row to put first in it.
NEW_ROWS = (
    ("drop/names", "ExploitName", '"NEW",'),
    ("drop/names", "BoxName", '"NEW BOX",'),
    ("drop/names", "PatchName", '"NEW PATCH",'),
    ("drop/names", "InfectionName", '"NEWWARE",'),
    ("drop/exploits", "EXPLOITS", '"NEW": Exploit("", _rng, 1, 1, {}),'),
    ("drop/market", "BOXES", '"NEW BOX": Box((25, 25, 25, 25), share=50),'),
    ("drop/patches", "PATCHES", '"NEW PATCH": Patch(""),'),
    ("drop/modes", "_ANY_PACE", '"NEW PATCH",'),
    ("drop/infections", "INFECTIONS", '"NEWWARE": Strain(3, ""),'),
    ("drop/story_keys", "INTRODUCES", '2: ("NEW", "NEW BOX", "NEW PATCH"),'),
    ("drop/versus/cpu_exploits", "CPU_EXPLOITS", '"NEW": CpuExploit(bool, print, False),'),
    ("../career/drop/achievements/story", "_FINALES", '"NEW",'),  # for the season below
    ("tron/field", "ITEMS", '"z": Item("bonus", 9),'),
    ("arcade/decode/pictures", "PICTURES", 'Picture("NEW", "red", "## ##"),'),
    ("arcade/decode/techniques", "TECHNIQUES", 'lambda known: iter([Finding("", known.blank)]),'),
    ("arcade/checksum/solver", "TECHNIQUES", '"new": chains.ALTERNATING_CHAIN.find,'),
)
NEW_SEASON = ("drop/story_keys", "range(43, 55)),", 'Season("NEW", range(55, 67)),')
# The next version of the rules, which draws from all of them.
NEW_POOLS = """
POOLS[2] = Pools(
    tuple(("NEW", *tier) for tier in POOLS[1].tiers), ("NEW BOX", *POOLS[1].boxes),
    ("NEWWARE", *POOLS[1].infections), ("NEW PATCH", *POOLS[1].patches), POOLS[1].cpu_exploits, 66,
)
LATEST"""


def edit(games, module, pattern, replacement):
    path = games / f"{module}.py"
    source, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.M)
    assert count == 1, (module, pattern)
    path.write_text(source, "utf-8")


@pytest.mark.sweep
def test_the_corpus_holds_with_a_new_row_in_every_table_and_a_new_version(tmp_path):
    games = shutil.copytree(Path(bytefall.__file__).parent, tmp_path / "bytefall") / "games"
    for module, table, row in NEW_ROWS:
        edit(games, module, rf"^{table}\b[^=\n]*= (Literal)?[\[({{]", rf"\g<0>{row}")
    module, last, season = NEW_SEASON
    edit(games, module, re.escape(last), last + season)
    edit(games, "drop/pools", r"^LATEST", NEW_POOLS)
    for hints in games.glob("arcade/*/hints.py"):
        hints.write_text(hints.read_text("utf-8") + "\nhint = None\n", "utf-8")

    # Routing's and Bloxorz's deals are slow, and nothing above touches them.
    chosen = "not routing and not bloxorz and not uses_everything"
    files = ["tests/corpus/test_replays.py", "tests/corpus/test_deals.py"]
    options = ["-q", "-x", "-p", "no:cacheprovider", "-o", f"pythonpath={tmp_path} .", "-k", chosen]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, *files],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "LATEST_RULES": "2"},
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout[-3000:]


def test_the_latest_rules_draw_from_every_row():
    """If this fails, add a version to `POOLS`. Never change a released one."""
    pools = POOLS[LATEST]
    by_tier = [[name for name in PLAYABLE if EXPLOITS[name].tier == tier] for tier in (1, 2, 3)]

    assert [sorted(tier) for tier in pools.tiers] == [sorted(tier) for tier in by_tier]
    assert all(map(pools.has, get_args(ExploitName)))
    assert ({*pools.boxes}, {*pools.infections}) == ({*BOXES}, {*INFECTIONS})
    assert {*pools.patches} == {name for mode in MODES.values() for name in mode.patches}
    assert ({*pools.cpu_exploits}, pools.story_files) == ({*CPU_EXPLOITS}, LAST_FILE)


def test_every_picture_can_be_shared():
    assert all(seed_of(picture.name) for picture in PICTURES)
