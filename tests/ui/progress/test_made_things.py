"""What a player has drawn, heard or measured is not lost either."""

import json

import pytest

from bytefall.career.shared import recent
from tests.ui.progress.moves import play_out
from tests.ui.progress.visitor import Visitor

BRIDGE = {"name": "Мост", "rows": ["S##G"]}


def editor(visitor):
    return visitor.visit("bloxorz.html", "EDITOR")


def drawn(visitor):
    """Each stage's tiles, by its name."""
    stages = visitor.saved("bloxorz")["progress"]["drafts"]["stages"]
    return {stage["name"]: "".join(stage["rows"]) for stage in stages}


def drag(tab, first, *others):
    for phase, cell in (("down", first), *(("move", cell) for cell in others), ("up", first)):
        tab.send("on_pointer", [phase, *cell, False])
    tab.wait()


def with_a_stage_of_ones_own():
    visitor = Visitor()
    tab = editor(visitor)
    drag(tab, (0, 0), (3, 0))
    return visitor, tab, drawn(visitor)


@pytest.mark.parametrize("way", ["CLEAR", "OPEN FILE", "EDIT A COPY"])
def test_no_way_of_starting_a_stage_replaces_the_one_that_was_open(way):
    visitor, tab, mine = with_a_stage_of_ones_own()
    if way == "OPEN FILE":
        tab.press("SHARE, OPEN")
        tab.give_file(json.dumps(BRIDGE))
    elif way == "EDIT A COPY":
        tab.follow("stage-2")
        tab.press("Menu", way)
    else:
        tab.press(way)

    tab = editor(visitor)
    tab.press(next(name for name in tab.labels if name.startswith("Your stages")), "Untitled")

    assert len(drawn(visitor)) == 2
    assert drawn(visitor)["Untitled"] == mine["Untitled"]
    assert tab.find("Your stages: Untitled")


def test_every_edit_can_be_undone_after_a_reload_and_a_name_stays():
    visitor, tab, mine = with_a_stage_of_ones_own()
    drag(tab, (0, 9), (5, 9))
    tab.press("SHARE, OPEN")
    tab.send("on_input", "Mine")
    tab.press("Back", "CLEAR", "Your stages: Untitled 2", "Mine")
    tab.press("Your stages: Mine", "DELETE THIS ONE", "CONFIRM?")
    assert list(drawn(visitor)) == ["Untitled 2"]

    editor(visitor).press(*["Undo"] * 4)

    assert drawn(visitor) == {"Mine": mine["Untitled"]}


@pytest.mark.parametrize(("tool", "tile"), [("START", "S"), ("HOLE", "G")])
def test_dragging_the_start_or_the_hole_leaves_the_tiles_on_its_way(tool, tile):
    visitor, tab, _ = with_a_stage_of_ones_own()
    tab.press("ORANGE")
    drag(tab, (2, 9), (4, 9))
    tab.press(tool)

    drag(tab, (0, 9), (3, 9), (7, 9), (7, 99))

    assert drawn(visitor)["Untitled"][-15:] == f"..fff..{tile}......."


@pytest.mark.parametrize(
    ("encoding", "opens"), [("utf-8-sig", True), ("utf-16", True), ("cp1251", False)]
)
def test_a_stage_file_never_opens_with_wrong_letters(encoding, opens):
    tab = editor(Visitor())
    tab.press("SHARE, OPEN")

    tab.give_file(json.dumps(BRIDGE, ensure_ascii=False).encode(encoding))

    assert bool(tab.find("Your stages: Мост")) == opens
    assert ("save it again with the encoding UTF-8" in tab.text) != opens


def test_a_tron_run_that_is_too_long_is_recorded_without_its_replay(monkeypatch):
    monkeypatch.setattr(recent, "LONGEST_CODE_KEPT", 10)
    visitor = Visitor()
    score = play_out(visitor.visit("tron.html", "PLAY")).state["score"]

    [run] = visitor.saved("tron")["progress"]["standard"]["scores"]
    assert (run["score"], run["replay"]) == (score, "")
    tab = visitor.visit("tron.html", "RACE")
    assert "BEST SCORES" in tab.text
    assert not [name for name in tab.labels if name.startswith(("Watch", "Race"))]


def test_back_from_a_game_of_a_trial_returns_to_its_chart():
    tab = Visitor().visit("workshop.html", "SETTINGS", "10", "Back", "10 GAMES")
    tab.run()
    chart = tab.text

    for game in ("WATCH WORST", "WATCH BEST"):
        tab.press(game)
        tab.run(500)
        tab.press("Back to the chart")
        assert tab.text == chart
