"""CHECKSUM's tools, its drawn hints and its glossary, on the whole page."""

import pytest

from bytefall.games.arcade.checksum.solver import TECHNIQUES
from bytefall.kit.work import finish
from bytefall.ui.arcade.checksum.glossary import example_of
from bytefall.ui.arcade.checksum.lessons import LESSONS
from tests.baselines.sudoku import candidates
from tests.ui.arcade.playing import canvas, drag, game_of, key, opened, spoken, walk_to
from tests.ui.tab import walk

# A1, B1 and A2 are empty and C1 is a given 5. A1 can be 2 or 3.
GRID = "..5.14.67.78...1451467...3.8....75.656....4784.75....36....275.9.4...3..7..39.6.."
A1, B1, C1, A2 = (0, 0), (1, 0), (2, 0), (0, 1)


def with_tools(*labels, grid=GRID):
    tab = opened("own/checksum/" + grid.replace(".", "0"))
    tab.wait()
    if labels:
        tab.press("Tools", *labels, "Back")
    return tab


def state_of(tab):
    return game_of(tab).session.state


def read_aloud(tab, name):
    return next(node["aria_label"] for node in walk(tab.tree) if node["$"] == f"i#cell-{name}")


def marked(tab, kind):
    return {int(name.strip("()").split()[1]) for name in canvas(tab) if f"'{kind}'," in name}


def drawn(tab, selector):
    return [node for node in walk(tab.tree) if node["$"] == selector]


def test_every_tool_is_off_at_first():
    tab = with_tools()
    drag(tab, A1, B1)
    key(tab, "5")

    assert state_of(tab).grid[:3] == "5.5"
    assert read_aloud(tab, "A1") == "A1, 5"
    assert not (marked(tab, "lit") or marked(tab, "clash") or tab.find("SELECT"))
    assert not game_of(tab).controller.aided


def test_the_chosen_number_is_lit_in_squares_and_notes():
    tab = with_tools("LIGHT THE NUMBER")
    drag(tab, A1)
    key(tab, "n", "3")
    assert marked(tab, "lit") == {0} | {at for at, digit in enumerate(GRID) if digit == "3"}

    drag(tab, C1)
    assert marked(tab, "lit") == {at for at, digit in enumerate(GRID) if digit == "5"}
    key(tab, "9")
    assert spoken(tab) == "9 chosen. At A8 and E9."


def test_the_keys_count_what_is_left_and_the_choice_is_remembered():
    tab = with_tools("COUNT WHAT IS LEFT")
    drag(tab, A1)
    tab.press("9, 7 left")

    assert tab.reload().find("9, 6 left")


def test_number_first_by_touch_and_by_gamepad():
    tab = with_tools("NUMBER FIRST")
    tab.press("2")
    assert tab.state["moves"] == 0

    drag(tab, A1)
    walk_to(tab, B1)
    key(tab, "PadA")
    assert state_of(tab).grid[:2] == "22"

    drag(tab, A1)
    drag(tab, C1)
    drag(tab, A2)
    assert (state_of(tab).grid[0], state_of(tab).grid[9]) == (".", "5")


def test_several_squares_change_as_one_move():
    tab = with_tools("SEVERAL SQUARES")
    drag(tab, A1)
    key(tab, "n", "3")
    drag(tab, A2, A1, B1, C1)
    key(tab, "3")
    assert [state_of(tab).marks[at] for at in (0, 1, 9)] == ["3"] * 3
    assert read_aloud(tab, "B1") == "B1, notes 3, selected"

    key(tab, "3")
    assert not any(state_of(tab).marks)
    key(tab, "z", "z")
    assert [state_of(tab).marks[at] for at in (0, 1, 9)] == ["3", "", ""]


def test_squares_that_lie_apart_are_selected_by_keys():
    tab = with_tools("SEVERAL SQUARES")
    key(tab, "m")
    for cell in (B1, A1, A2, A1):
        walk_to(tab, cell)
        key(tab, "Space")
    assert marked(tab, "selected") == {1, 9}

    key(tab, "2", "m")
    assert game_of(tab).session.record.moves == "B1=2,A2=2"
    assert not marked(tab, "selected")


def test_automatic_notes_follow_the_grid_and_keep_what_was_ruled_out():
    tab = with_tools("AUTOMATIC NOTES")
    assert read_aloud(tab, "A1") == "A1, notes 2 3"

    drag(tab, B1)
    key(tab, "n", "9", "n")
    drag(tab, A1)
    key(tab, "2")
    assert read_aloud(tab, "B1") == "B1, notes 3"

    key(tab, "Backspace")
    expected = candidates(GRID) | {1: {"2", "3"}}
    assert {at: set(marks) for at, marks in enumerate(state_of(tab).marks) if marks} == expected


def test_clashes_are_shown_and_spoken():
    tab = with_tools("SHOW CLASHES")
    drag(tab, B1)
    key(tab, "5")

    assert marked(tab, "clash") == {1, 2}
    assert spoken(tab) == "5 at B1, clashes with C1."
    assert read_aloud(tab, "C1") == "C1, given 5, clashes with B1"


@pytest.mark.parametrize(
    ("label", "aided"),
    [("AUTOMATIC NOTES", True), ("SHOW CLASHES", True), ("LIGHT THE NUMBER", False)],
)
def test_an_aid_marks_this_game_and_the_next(label, aided):
    tab = with_tools(label)
    another = opened("play/checksum/easy/1", local=tab.local)

    assert game_of(tab).controller.aided == game_of(another).controller.aided == aided


def test_a_hint_draws_its_chain_names_its_lesson_and_is_one_move():
    tab = with_tools(grid=LESSONS["xy-chain"].grid)
    tab.press("HINT")
    tab.wait()
    assert (len(drawn(tab, "g.struck")), len(drawn(tab, "g.weak"))) == (1, 3)

    tab.press("XY-CHAIN")
    tab.wait()
    assert LESSONS["xy-chain"].idea in tab.text
    tab.press("Back", "APPLY")
    assert tab.state["moves"] == 1
    assert read_aloud(tab, "C9") == "C9, notes 8"
    assert not drawn(tab, "g.struck")


def test_the_glossary_opens_from_the_rules_and_turns_its_pages():
    tab = with_tools()
    tab.press("Rules", "TECHNIQUES", "X-WING", "Next technique")
    tab.wait()

    assert finish(example_of("swordfish")).reason in tab.text


def test_every_technique_has_a_lesson():
    assert set(LESSONS) == set(TECHNIQUES)
