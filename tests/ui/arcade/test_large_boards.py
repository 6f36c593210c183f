"""EXPERT, the sizes, zooming and NUDGE."""

import json

import pytest

from bytefall.career.today.under_way import on_every_page
from bytefall.games.arcade.common import Hint
from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import (
    canvas,
    dealt,
    drag,
    frame_code,
    free_play,
    game_of,
    key,
    opened,
    play_out_by_hints,
    spoken,
)
from tests.ui.tab import Tab, walk


def zoom_calls(tab):
    return [call[1:] for call in tab.calls if call[0] == "zoom"]


def cells(tab):
    return {node["$"].partition("#cell-")[2] for node in walk(tab.tree)} - {""}


@pytest.mark.parametrize("name", GAMES)
def test_a_board_of_a_usual_size_does_not_zoom(name):
    tab = opened(f"play/{name}/easy/a")

    assert not zoom_calls(tab)
    assert not tab.find("Zoom in")
    assert bool(tab.find("NUDGE")) == (name in ("trace", "checksum", "decode", "routing"))


def test_a_link_with_a_size_shows_progress_and_is_ready_only_with_its_game():
    tab = opened("play/trace/easy/30x16/a")
    assert "DEALING A PUZZLE" in tab.text
    assert tab.last_call("readiness", "hold") == (True,)

    tab.wait()
    assert tab.last_call("readiness", "hold") == (False,)
    assert "EASY 30×16 // PRACTICE" in tab.text
    assert len(cells(tab)) == 30 * 16


def test_leaving_a_deal_lets_the_page_be_ready():
    tab = opened("play/trace/expert/a")
    tab.press("Menu")
    tab.wait()

    assert tab.last_call("readiness", "hold") == (False,)
    assert tab.state is None


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("play/trace/hard/31x16/a", "the sizes of TRACE on hard are 10x14, 16x16"),
        ("play/merge/expert/a", "looks like"),
        ("play/checksum/easy/9x9/a", "looks like"),
        ("resume/decode/pictures/15x15", "fixed"),
    ],
)
def test_a_size_or_a_level_that_a_game_lacks_is_turned_away(link, cause):
    assert cause in opened(link).alerts[0]


def test_each_size_keeps_its_own_game_and_continues_from_today():
    tab = free_play("DECODE")
    drag(tab, (0, 0))
    tab.press("Menu", "SIZE 8×8", "15×15 NOT PLAYED", "PLAY")
    tab.wait()
    drag(tab, (0, 0))
    drag(tab, (14, 14))
    assert tab.reload().state["moves"] == 2

    games = on_every_page(tab.local)["arcade"]
    assert [game.title for game in games] == ["DECODE EASY 15X15", "DECODE EASY"]
    resumed = [opened(game.link.partition("#")[2], local=tab.local).state for game in games]
    assert [state["moves"] for state in resumed] == [2, 1]


def test_a_size_has_a_best_of_its_own():
    tab = Tab("arcade")
    tab.press("DECODE", "EASY", "SIZE 8×8", "10×10 NOT PLAYED", "PLAY")
    tab.wait()
    play_out_by_hints(tab)

    assert list(tab.save.progress.tallies) == ["decode/easy/10x10"]
    tab.press("Menu", "RECORDS")
    assert "EASY0/0––EASY 10×101/1" in tab.text


def test_the_view_follows_the_cursor_and_a_huge_grid_is_read_aloud_round_it():
    tab = dealt(f"own/decode/{frame_code(80)}")
    assert "A1" in cells(tab)

    key(tab, "ArrowLeft", "ArrowUp", "Enter")
    assert zoom_calls(tab)[-1] == ("reveal", [[[79, 79], [79, 79]]])
    assert "CB80" in cells(tab)
    assert len(json.dumps(tab.tree)) < 60_000
    assert "(79, 79)" in canvas(tab)

    tab.calls.clear()
    tab.press("Undo")
    assert zoom_calls(tab) == [("follow", [[79, 79], [79, 79]])]
    assert len(tab.last_call("stage", "play")[1]["steps"]) < 20


def test_pan_gives_one_finger_to_the_glue():
    tab = dealt("play/decode/easy/15x15/a")

    def dragging():
        return next(node["data_drag"] for node in walk(tab.tree) if "data_drag" in node)

    assert dragging() == "draw"
    tab.press("PAN")
    assert dragging() == "pan"


def test_a_nudge_shows_only_where_and_the_hint_goes_on_from_it():
    tab = opened("play/trace/easy/a")
    key(tab, "l")
    tab.wait()
    step = game_of(tab).board.nudge

    assert spoken(tab).startswith("Look ")
    assert step.reason not in tab.text
    marks = {actor: pose[0] for actor, pose in canvas(tab).items() if "nudge" in actor}
    assert len(marks) == len({*step.cells, *step.evidence})
    assert len(set(marks.values())) == 1
    assert game_of(tab).controller.aided

    key(tab, "h")
    assert step.reason in tab.text
    key(tab, "h")
    assert tab.state["moves"] == len(step.moves)
    assert not any("nudge" in actor for actor in canvas(tab))


def test_a_press_during_the_search_does_not_restart_it():
    tab = opened("play/trace/easy/a")
    key(tab, "l")
    tab.calls.clear()
    key(tab, "h")

    assert ("timers", "set", "hint", 0) not in tab.calls
    tab.wait()
    assert tab.find("APPLY")


def test_a_square_from_the_solution_is_named_as_such_and_a_nudge_keeps_it_back():
    tab = opened("play/decode/easy/a")
    given = Hint("B2 is filled.", ("fill:B2",), ((1, 1),), from_solution=True)
    game_of(tab).board.nudge = given

    key(tab, "l")
    assert "Reasoning runs out" in tab.text
    assert not any("nudge" in actor for actor in canvas(tab))
    key(tab, "h")
    assert "FROM THE SOLUTION // B2 is filled." in tab.text
    assert spoken(tab) == "From the solution. B2 is filled."


def test_escape_leaves_the_menu_for_the_home_page():
    tab = Tab("arcade")
    key(tab, "Escape")

    assert tab.last_call("navigation", "visit") == ("./",)
