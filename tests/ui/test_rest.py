"""What slows down, what stops and what carries on while a page is left alone."""

import pytest

from bytefall.ui.registry import PAGES
from tests.ui.arcade.playing import key
from tests.ui.lively import lively_tab
from tests.ui.replay.records import game_of, watching
from tests.ui.starts import GAME_LINKS
from tests.ui.tab import Tab
from tests.ui.world.lanes import TALL, at_the_menu, tick, with_world, world_of

SMOOTH, STEPPED, NAPPING = [100, True], [100, False], [1500, False]


def pace(tab):
    return tab.last_call("lane", "pace")[0]


def canvases_moving(tab, ms):
    tab.calls.clear()
    tab.wait(ms)
    return {call[2] for call in tab.calls if call[:2] in (("stage", "play"), ("stage", "apply"))}


@pytest.mark.parametrize("name", PAGES)
def test_a_hidden_tab_waits_only_for_midnight(name):
    for link in ["", *GAME_LINKS.get(name, [])[:4]]:
        tab = lively_tab(name, link)
        tab.wait(100)
        tab.signal("visible", False)
        tab.wait(60_000)
        assert set(tab.timers) == {"midnight"}, link


@pytest.mark.parametrize("name", PAGES)
def test_a_page_at_rest_sets_no_timer_and_wakes_without_a_new_view(name):
    tab = lively_tab(name)
    tab.signal("rest", "asleep")
    tab.wait(60_000)
    assert set(tab.timers) == {"midnight"}

    tree = tab.tree
    tab.signal("rest", "awake")
    assert tab.tree is tree


def test_the_arcades_preview_plays_until_the_page_is_asleep():
    tab = Tab("arcade")
    tab.wait()
    for rest, moving in (("awake", 1), ("calm", 1), ("asleep", 0), ("awake", 1)):
        tab.signal("rest", rest)
        assert len(canvases_moving(tab, 1500)) == moving, rest


def test_the_autopilot_behind_trons_title_sleeps_and_wakes():
    tab = Tab("tron")
    tab.signal("rest", "asleep")
    assert not canvases_moving(tab, 1000)
    tab.signal("rest", "awake")
    assert canvases_moving(tab, 1000)


def test_a_timed_game_runs_out_while_the_page_is_asleep():
    tab = Tab("bytefall", "play/blitz/a")
    tab.press("Drop in column A")
    tab.finish_animation()
    tab.signal("rest", "asleep")
    tab.wait(300_000)
    assert tab.state["status"] != "playing"


def test_a_replay_plays_on_while_the_page_is_asleep():
    tab = watching(game_of("zen"))
    key(tab, "Home", "Space")
    tab.signal("rest", "asleep")
    assert canvases_moving(tab, 3000)


def test_the_lane_steps_then_naps_and_goes_on_from_where_it_was():
    tab = at_the_menu()
    world = world_of(tab)
    assert pace(tab) == SMOOTH
    tab.signal("rest", "calm")
    tick(tab, 8)
    assert pace(tab) == STEPPED

    tab.signal("rest", "asleep")
    assert tick(tab, 5, lambda: pace(tab) == NAPPING)
    ticks = world.ticks
    tick(tab, 1)
    assert world.ticks == ticks

    tab.signal("rest", "awake")
    assert pace(tab) == SMOOTH
    tick(tab, 0.1)
    assert world.ticks == ticks + 1


def test_the_saver_wakes_the_bots_for_five_minutes():
    tab = at_the_menu(query="bots=1")
    tab.signal("rest", "asleep")
    tick(tab, 5)
    tab.signal("world-idle")
    tick(tab, 295)
    assert pace(tab) == STEPPED
    assert tick(tab, 10, lambda: pace(tab) == NAPPING)


def test_byterrium_never_rests():
    tab = with_world(Tab("byterrium"), TALL)
    tab.signal("rest", "asleep")
    tick(tab, 5)
    assert pace(tab) == SMOOTH
