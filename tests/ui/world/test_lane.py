from pathlib import Path

import pytest

from bytefall.career.drop.purse import Purse
from bytefall.ui.drop.features.world.feature import IDLE_MS
from bytefall.ui.world.showing import SWITCHES
from tests.ui.tab import Tab
from tests.ui.world.lanes import (
    FULL,
    SMALL,
    TALL,
    WIDE,
    at_the_menu,
    bot_in_view,
    tick,
    window,
    with_world,
    world_of,
)


def fetched(tab):
    return ("packs", "fetch", "world") in tab.calls


def idle_ms(tab):
    return tab.last_call("lane", "idleAfter")[0]


def test_the_world_is_fetched_only_once_the_page_has_been_measured():
    unmeasured = [412, 915, 0, 0, 0, 0, 0]
    tab = at_the_menu(unmeasured)
    assert not fetched(tab)
    assert window(with_world(tab, TALL))[:3] == ["lane", 206, 90]
    tab.signal("world-room", unmeasured)
    assert window(tab) is None


@pytest.mark.parametrize("bottom", [500, 590, 605, 616, 632, 640])
def test_the_lane_is_192_pixels_high_however_little_room_the_page_leaves(bottom):
    tab = at_the_menu([*SMALL[:6], bottom, *SMALL[7:]])
    _, _, height, floor, _, scale, lift, _ = window(tab)
    assert ((height + floor) * scale, lift) == (192, 0)


def test_on_a_short_screen_a_bot_can_be_poked_behind_the_message():
    tab = at_the_menu(SMALL)
    tab.signal("world-poke", [bot_in_view(tab).x, 4])
    assert "POKE" in tab.page.career.now.achievements


def test_the_start_screen_gives_it_the_whole_height():
    tab = with_world(Tab("bytefall"), [360, 640, 0, 40, 200, 320, 380])
    assert window(tab)[:3] == ["start", 180, 314]


def test_on_a_wide_screen_bots_stop_beside_the_board_and_cannot_be_poked_behind_it():
    tab = at_the_menu(WIDE)
    bot = bot_in_view(tab)
    assert not 215 < bot.bound_for < 425
    bot.x = 320
    tab.signal("world-poke", [320, 8])
    assert "POKE" not in tab.page.career.now.achievements


def test_it_rests_under_a_card_a_pause_and_a_hidden_tab_and_then_walks_on():
    tab = at_the_menu()
    bot = bot_in_view(tab)
    tab.press("SETTINGS")
    x = bot.x
    tick(tab, 5)
    assert (window(tab), bot.x) == (None, x)
    tab.press("Back", "PLAY")
    assert window(tab)
    tab.press("Pause")
    assert not window(tab)
    tab.press("Carry on")
    tab.signal("visible", False)
    assert not window(tab)
    tab.signal("visible", True)
    assert window(tab)
    assert bot in world_of(tab).bots


def test_the_switch_turns_it_off_for_good():
    tab = at_the_menu()
    tab.press("SETTINGS", "WANDERING BOTS", "Back")
    assert not window(tab)
    assert not fetched(with_world(tab.reload()))


def test_an_ordinary_tick_neither_renders_nor_writes_the_save():
    tab = at_the_menu(now=1_778_587_200_000)
    tick(tab, 8)
    stored, tab.calls = tab.local.get("bytefall"), []
    tick(tab, 8)
    assert {call[:2] for call in tab.calls} == {("lane", "show")}
    assert tab.local.get("bytefall") == stored


def test_a_poke_earns_its_achievement_and_the_bot_remembers_it():
    tab = at_the_menu()
    bot = bot_in_view(tab)
    for _ in range(8):
        tab.signal("world-poke", [bot.x, 8])
    again = with_world(tab.reload())
    assert "POKE" in again.page.career.now.achievements
    assert world_of(again).minds[bot.name].temper == 1


def test_a_catch_is_kept_and_announced():
    tab = at_the_menu()
    before = tab.page.career.now.purse
    world_of(tab).reward("master_keys")
    tick(tab, 0.1)
    assert tab.page.career.now.purse.less(before) == Purse(master_keys=1)
    assert tick(tab, 20, lambda: "FISHED UP 1 MASTER KEY" in tab.text)


def test_a_switch_in_the_address_is_a_preview_that_earns_and_saves_nothing():
    tab = at_the_menu(query="season=halloween")
    bot = bot_in_view(tab)
    tab.signal("world-poke", [bot.x, 8])
    assert world_of(tab).in_season("HALLOWEEN")
    assert "POKE" not in tab.page.career.now.achievements
    assert tab.local.get("minds") is None


@pytest.mark.parametrize("value", ["", "nonsense", "99", "%00", "-1"])
def test_a_switch_that_means_nothing_is_ignored(value):
    assert bot_in_view(at_the_menu(query="&".join(f"{name}={value}" for name in SWITCHES)))


def test_the_manual_lists_every_switch():
    manual = (Path(__file__).parents[3] / "docs/making/links.md").read_text(encoding="utf-8")
    assert [name for name in SWITCHES if f"`?{name}=" not in manual] == []


def test_unreadable_minds_are_set_aside():
    tab = Tab("bytefall")
    tab.local.put("minds", '{"format": 1, "progress": {"bots": 7}, "games": {}}')
    bot = bot_in_view(with_world(tab))
    tab.signal("world-poke", [bot.x, 8])
    assert '"bots": 7' in tab.local.get("minds.unreadable.1")


def test_the_saver_comes_even_with_the_lane_off_and_moves_each_minute():
    tab = Tab("bytefall")
    tab.page.shell.preferences.change(bots=False)
    assert idle_ms(tab) == IDLE_MS == 90_000
    tab.signal("world-idle")
    with_world(tab, FULL)
    assert tab.last_call("lane", "saver") == (True,)
    venue, *_, first_height, _ = window(tab)
    tick(tab, 61)
    assert venue == "saver"
    assert abs(window(tab)[-2] - first_height) > 100


def test_in_the_saver_a_bot_can_be_poked_and_any_other_tap_only_wakes_it():
    tab = at_the_menu()
    tab.signal("world-idle")
    bot = bot_in_view(tab)
    tab.signal("world-stir", [bot.x, 8])
    assert window(tab)[0] == "saver"
    assert "POKE" in tab.page.career.now.achievements
    tab.signal("world-stir", [bot.x, 200])
    assert (window(tab)[0], tab.last_call("lane", "saver")) == ("lane", (False,))
    assert tab.router.place.screen == "menu"


def test_the_saver_comes_over_a_game_without_a_clock_and_leaves_it_as_it_was():
    tab = at_the_menu()
    tab.press("PLAY", "Drop in column A")
    assert idle_ms(tab) == IDLE_MS
    tab.signal("world-idle")
    assert window(tab)[0] == "saver"
    tab.signal("world-stir", None)
    tab.press("Drop in column B")
    assert (window(tab)[0], tab.state["moves"]) == ("lane", 2)


@pytest.mark.parametrize("link", ["play/blitz/a", "play/vs/a"])
def test_the_saver_never_comes_over_a_timed_game_or_when_it_is_off(link):
    tab = with_world(Tab("bytefall", link))
    assert tab.state["status"] == "playing"
    tab.signal("world-idle")
    assert window(tab)[0] == "lane"
    tab.router.go("menu")
    tab.signal("visible", True)
    assert idle_ms(tab) == IDLE_MS
    tab.press("SETTINGS", "SCREEN SAVER")
    assert idle_ms(tab) == 0


def test_a_fault_in_the_world_is_logged_and_the_game_carries_on(capsys):
    tab = at_the_menu()
    tab.press("PLAY")
    world_of(tab).start("broken", lambda _: (1 / 0 for _ in "x"))
    tick(tab, 0.3)
    tab.press("Drop in column A")
    assert (window(tab), tab.state["moves"]) == (None, 1)
    assert capsys.readouterr().err.count("ZeroDivisionError") == 1
