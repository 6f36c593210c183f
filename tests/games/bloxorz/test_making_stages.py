import json

import pytest

from bytefall.games.bloxorz import editing, files
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish

STAGES = tuple(entry.stage for entry in CAMPAIGN)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": ""}, "name is empty"),
        ({"hole": "deep"}, "stage.hole must be"),
        ({"rows": ["S#G", "#"]}, "rows[1] has 1 columns"),
        ({"rows": ["S?G"]}, "'?' at [1, 0]"),
        ({"rows": ["SSG"]}, "second start (S) at [1, 0]"),
        ({"rows": ["SoG"]}, "soft switch at [1, 0] needs one entry"),
        ({"switches": [{"at": [-1, 0]}]}, "switches lists the void at [-1, 0]"),
        ({"rows": ["SxG"], "switches": [{"at": [1, 0], "open": [[2, 0]]}]}, "not a bridge"),
        ({"rows": ["StG"], "splits": [{"at": [1, 0], "to": [[0, 0], [1, 0]]}]}, "side by side"),
    ],
)
def test_a_bad_stage_is_refused_by_tile_or_field(bytefall, tmp_path, fields, message):
    path = tmp_path / "stage.json"
    path.write_text(json.dumps({"name": "Bad", "rows": ["S##G"]} | fields))
    code, _, error = bytefall("solve", "bloxorz", path)
    assert code == 2
    assert message in error


def test_a_stage_survives_a_file_a_code_and_the_editor():
    for stage in STAGES:
        assert files.read_stage_file(files.stage_file(stage).encode("utf-16")) == (stage,)
        assert files.read_stage_code(files.stage_code(stage)) == stage
        assert editing.to_stage(editing.to_draft(stage)) == stage


def test_exported_lines_are_a_stage_file(bytefall):
    lines = "\n".join(map(json.dumps, bytefall("export", "bloxorz")[1]))
    assert files.read_stage_file(lines.encode()) == STAGES


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(BadInput, match="limit of 4 MB"):
        files.read_stage_file(b" " * (files.MAX_STAGE_FILE_BYTES + 1))


def test_the_verdict_follows_the_drawing():
    draft = editing.BLANK
    for column, tile in enumerate("So##b#G"):
        draft = editing.paint(draft, (column, 3), tile)
    wired = editing.wire(draft, (1, 3), (4, 3), "open")
    miswired = editing.wire(wired, (1, 3), (4, 3), "close")

    assert finish(editing.judge(draft)).cell == (1, 3)
    assert finish(editing.judge(wired)).route == "RRRR"
    assert "cannot be finished" in finish(editing.judge(miswired)).problem
    assert editing.paint(wired, (4, 3), "#").switches[0].targets == ()
    assert editing.paint(wired, (0, 0), "S").cells("S") == ((0, 0),)
