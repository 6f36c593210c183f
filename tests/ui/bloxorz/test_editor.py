import json

import pytest

from bytefall.career.bloxorz.drafts import Drafts
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.files import stage_file
from bytefall.games.bloxorz.stage import Split, Stage, Switch
from bytefall.kit.plain import to_plain
from bytefall.ui.bloxorz.editor import editor
from tests.ui.bloxorz.playing import bloxorz, copied, give_file, roll, tangle, win
from tests.ui.tab import walk

CORRIDOR = {"name": "Corridor", "rows": ["S##G"]}


@pytest.fixture
def tab():
    """The editor, with a corridor from [1, 1] to [7, 1]."""
    tab = bloxorz()
    tab.press("EDITOR", "CLEAR")
    draw(tab, "TILE", (1, 1), (7, 1))
    draw(tab, "START", (1, 1))
    draw(tab, "HOLE", (7, 1))
    return tab


def draw(tab, tool, first, *rest, secondary=False):
    tab.press(tool)
    tab.send("on_pointer", ["down", *first, secondary])
    for cell in rest:
        tab.send("on_pointer", ["move", *cell, False])
    tab.send("on_pointer", ["up", *(rest or [first])[-1], secondary])
    tab.wait()


def trail(tab):
    return next(node for node in walk(tab.tree) if node["$"] == "svg.trail")["_"][0]["d"]


def test_the_optimum_is_counted_and_drawn_after_every_stroke(tab):
    assert "Best route: 4 moves." in tab.text
    assert trail(tab) == "M1.5 1.5L3 1.5M3 1.5L4.5 1.5M4.5 1.5L6 1.5M6 1.5L7.5 1.5"

    draw(tab, "ORANGE", (4, 1))

    assert "This stage cannot be finished." in tab.text
    assert trail(tab) == ""


def test_a_drag_is_one_step_to_undo_and_may_leave_the_board(tab):
    before = tab.page.editing.editor.draft
    draw(tab, "ORANGE", (12, 5), (20, 5), (20, -3))
    assert tab.page.editing.editor.draft.rows[5] == "............fff"
    tab.press("Undo")
    assert tab.page.editing.editor.draft == before


def test_the_right_button_erases(tab):
    draw(tab, "ORANGE", (2, 1), (3, 1), secondary=True)
    assert tab.page.editing.editor.draft.rows[1] == ".S..###G......."


def test_a_fault_names_and_marks_its_tile_until_the_switch_is_wired(tab):
    draw(tab, "CLOSED", (5, 1))
    draw(tab, "SOFT", (2, 1))
    assert "The soft switch at column 3 row 2 works no bridge." in tab.text
    assert tab.find("soft switch, at fault, column 3 row 2")
    assert tab.find("PLAY")["disabled"]

    for wired in ({"toggle": ((5, 1),)}, {"open": ((5, 1),)}):
        draw(tab, "WIRE", (5, 1))
        assert tab.page.editing.editor.draft.switches == (Switch((2, 1), **wired),)
        assert "Best route: 4 moves." in tab.text
    draw(tab, "WIRE", (5, 1))
    assert "cannot be finished" in tab.text


def test_a_split_is_wired_to_its_pads_by_keyboard(tab):
    tab.press("SPLIT", "plain tile, column 5 row 2", "WIRE")
    tab.press("plain tile, column 7 row 2", "plain tile, column 3 row 2")
    assert tab.page.editing.editor.draft.splits == (Split((4, 1), ((6, 1), (2, 1))),)


def test_the_draft_survives_a_refresh_and_a_trial_that_earns_nothing(tab):
    tab.press("PLAY")
    roll(tab, "R")
    tab = tab.reload()
    roll(tab, "RRR")
    tab.press("DONE")
    tab.wait()
    assert "Best route: 4 moves." in tab.text
    assert tab.save.progress.totals.moves == 0


def test_a_link_and_a_file_carry_the_name_and_the_hole_rule(tab):
    tab.press("SHARE, OPEN", "SOLID")
    tab.send("on_input", "My  way ")
    made = Stage("My way", ("S#####G",), hole="solid")

    friend = bloxorz(copied(tab, "COPY LINK"))
    tab.press("SAVE FILE")

    assert friend.page.launcher.game.state.stage == made
    assert tab.last_call("files", "save")[:2] == ("my-way.json", stage_file(made))


def test_a_copy_of_a_stage_opens_beside_the_draft(tab):
    tab.signal("link", "stage-2")
    tab.press("Menu", "EDIT A COPY")
    tab.wait()
    assert "Best route: 11 moves." in tab.text
    tab.press("Undo")
    assert tab.page.editing.editor.draft.rows[1] == ".S#####G......."


def test_a_file_of_several_stages_offers_each(tab):
    tab.press("SHARE, OPEN")
    give_file(tab, json.dumps([to_plain(entry.stage) for entry in CAMPAIGN]).encode())
    tab.press("10. Castle")
    tab.wait()
    tab.press("PLAY")
    win(tab)
    assert tab.state["moves"] == 23


def test_a_long_name_from_a_file_is_cut_so_that_its_link_opens(tab):
    tab.press("SHARE, OPEN")
    give_file(tab, json.dumps(CORRIDOR | {"name": "n" * 100_000}).encode())
    tab.press("SHARE, OPEN")
    assert bloxorz(copied(tab, "COPY LINK")).page.launcher.game.state.stage.name == "n" * 40


def test_a_stage_with_too_many_states_is_refused_with_that_reason(tab, monkeypatch):
    monkeypatch.setattr(editor, "PAGE_STATE_LIMIT", 2000)
    tab.press("SHARE, OPEN")
    give_file(tab, stage_file(tangle()).encode())
    assert "would pass the limit of 2,000 states" in tab.text
    assert not tab.find("PLAY")["disabled"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ({"rows": ["S##G"]}, "name"),
        (CORRIDOR | {"rows": ["S?#G"]}, "the tile '?' at [1, 0]"),
        (CORRIDOR | {"hole": "deep"}, "hole"),
        ([CORRIDOR] * 201, "the limit is 200"),
        (" " * 2**17, "128 KB"),
        ([], "holds no stage"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_names_its_fault_and_keeps_the_draft(tab, content, reason):
    before = tab.page.editing.editor.draft
    tab.press("SHARE, OPEN")
    give_file(tab, json.dumps(content).encode())
    assert reason in tab.text.partition("Not opened: ")[2]
    assert tab.page.editing.editor.draft == before


def test_a_misshapen_draft_from_a_backup_gives_way_to_the_first_one():
    tab = bloxorz()
    tab.save.progress = tab.save.progress._replace(drafts=Drafts((Stage("Odd", ("S?", "G")),), 7))
    tab.press("EDITOR")
    tab.wait()
    assert "Best route" in tab.text
