import pytest

from bytefall.ui.world.terrarium import GRID, PLACES
from tests.ui.tab import Tab
from tests.ui.world.lanes import bot_in_view, tick, window, with_world, world_of

SIDEWAYS = [640, 360, 0, 0, 0, 0, 0]
UPRIGHT = [360, 640, 0, 0, 0, 0, 0]


def byterrium(room=SIDEWAYS, **options):
    return with_world(Tab("byterrium", **options), room)


@pytest.mark.parametrize("place", PLACES)
def test_travel_leads_to_each_place(place):
    tab = byterrium()
    tick(tab, 1)
    tab.press("TRAVEL", place)
    assert tick(tab, 12, lambda: place in tab.text)
    assert world_of(tab).scene == ("" if place == GRID else place)


def test_the_bots_fade_out_and_back_in():
    tab = byterrium()
    bot = bot_in_view(tab)
    tab.press("TRAVEL", "LAKE")
    assert tick(tab, 1, lambda: bot.dissolve == 1)
    assert tick(tab, 4, lambda: bot.dissolve == 0 and bot.in_view)


def test_a_reload_keeps_the_place_and_its_look():
    tab = byterrium()
    tab.press("TRAVEL", "FARM")
    again = with_world(tab.reload(), SIDEWAYS)
    assert tick(again, 5, lambda: "FARM" in again.text)
    assert world_of(again).seed == world_of(tab).seed


def test_the_header_reports_clock_sky_and_after_dark_the_moons_phase():
    full_moon = 1_780_268_400_000  # 31 May 2026, 23:00
    tab = byterrium(query="weather=drizzle", now=full_moon)
    tick(tab, 5)
    assert all(words in tab.text for words in ("MEADOW", "23:00", "DRIZZLE", "FULL MOON"))


@pytest.mark.parametrize(("scene", "snows"), [("meadow", True), ("beach", False)])
def test_the_header_names_the_snow_of_the_winter_season(scene, snows):
    tab = byterrium(query=f"season=winter&scene={scene}")
    tick(tab, 3)
    assert ("SNOW" in tab.text, "CLEAR" in tab.text) == (snows, not snows)


def test_a_scene_that_does_not_exist_leaves_the_place_as_it_was():
    tab = byterrium(query="scene=nonsense")
    tick(tab, 3)
    assert world_of(tab).scene == "MEADOW"


def test_upright_it_asks_to_be_turned_until_told_not_to():
    assert not byterrium().find("STAY UPRIGHT")
    tab = byterrium(UPRIGHT)
    tab.press("FULL SCREEN, SIDEWAYS")
    assert ("sideways", "turn") in tab.calls
    tab.signal("cannot-turn")
    assert "Turn the phone yourself" in tab.text
    tab.press("STAY UPRIGHT")
    assert not with_world(tab.reload(), UPRIGHT).find("STAY UPRIGHT")


def test_it_rests_under_its_settings():
    tab = byterrium()
    tab.press("SETTINGS")
    assert not window(tab)
    tab.press("Back")
    assert window(tab)[:3] == ["byterrium", 214, 114]


def test_a_world_that_is_covered_before_the_glue_is_ready_does_not_start():
    tab = Tab("byterrium")
    tab.signal("world-room", SIDEWAYS)
    assert not window(tab)
    tab.press("SETTINGS")
    tab.signal("world-open")
    assert not window(tab)
    tab.press("Back")
    assert window(tab)


def test_the_window_follows_the_screen_the_device_and_the_tab():
    tab = byterrium()
    tab.signal("world-room", UPRIGHT)
    assert window(tab)[1] == 180
    tab.signal("device", {"reduced_motion": True})
    assert window(tab)[-1] is True
    tab.signal("visible", False)
    assert not window(tab)
    tab.signal("visible", True)
    assert window(tab)
    tab.signal("lock-lost", tab.name)
    assert not window(tab)
