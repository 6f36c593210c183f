"""The dev page's switches, and the way to its tools."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.dev.switches import WORLD
from bytefall.ui.dev.tools import TOOLS
from bytefall.ui.drop.page import DropPage
from bytefall.ui.shell.browser import SWITCHES_KEY, Browser, Surroundings
from bytefall.ui.world.showing import SWITCHES as WISHES
from bytefall.world.weather.table import WEATHERS
from tests.ui.drop.careers import storage_with
from tests.ui.monkey import play_at_random
from tests.ui.tab import Tab


def test_switches_are_kept_for_every_page_until_all_off():
    tab = Tab("dev")
    tab.press("DEV MODE", "90", "BOTTOM", "TWINKLE", "WEATHER AS IT COMES")
    assert all(tab.find(name) for name in WEATHERS)
    tab.press("DUST STORM")
    assert Tab("tron", local=tab.local, query="adpreview=50").shell.browser.switches == {
        "unlockall": "1",
        "adpreview": "50",
        "adpos": "bottom",
        "twinkle": "1",
        "weather": "dust-storm",
    }
    assert "SWITCHES ON: 5" in tab.text
    tab.press("ALL OFF")
    assert tab.local.get(SWITCHES_KEY) is None


def test_the_world_takes_every_world_switch():
    assert {row.name for row in WORLD} <= {*WISHES}


def test_the_release_edition_takes_no_switch_and_no_secret_tap():
    local = MemoryStorage()
    local.put(SWITCHES_KEY, "unlockall=1&fullaccess=1&jump=80")
    browser = Browser(Surroundings(query="unlockall&theme=paper", edition="release"), local)
    page = DropPage(browser)
    assert (browser.switches, page.career.access.level, page.appearance.previews) == ({}, 0, {})
    assert page.dev.title_taps() == {}


def test_jumps_ask_first_add_up_and_leave_the_save_to_the_game():
    local = storage_with(Profile(xp=250))
    before = local.get("bytefall")
    tab = Tab("dev", local=local)
    tab.press("+10 LEVELS")
    assert local.get(SWITCHES_KEY) is None
    tab.press("CONFIRM?", "+10 LEVELS", "CONFIRM?")
    assert "Lv 22 when ByteFall is next open" in tab.text
    assert local.get("bytefall") == before

    assert Tab("bytefall", local=local).page.career.access.level == 22
    tab.signal("stored-elsewhere", SWITCHES_KEY)
    assert "LEVEL 22" in tab.text and not tab.find("CALL IT OFF")


def test_storage_that_refuses_is_reported():
    tab = Tab("dev")
    tab.local.put = lambda key, text: False
    tab.press("DEV MODE")
    assert "no switch can be kept" in tab.text


@pytest.mark.parametrize("name", TOOLS)
def test_a_tool_has_a_link_survives_a_refresh_and_goes_back_home(name):
    tab = Tab("dev")
    tab.press(TOOLS[name].label)
    tab = tab.reload()
    assert (tab.router.place.screen, tab.router.place.fragment) == (name, name)
    tab.signal("back")
    assert tab.find("DEV MODE")


def test_an_unknown_link_names_the_tools():
    assert "#mixer" in Tab("dev", "nowhere").text


@pytest.mark.parametrize("name", ["", *TOOLS])
def test_random_use_raises_no_error_and_leaves_the_career_alone(name):
    local = storage_with(Profile(xp=250))
    before = local.get("bytefall")
    tab = play_at_random(Tab("dev", name, local=local), seed=1, steps=120).reload()
    assert (tab.save.damage, local.get("bytefall")) == (None, before)


def byterrium_after(*switches):
    tab = Tab("byterrium")
    tab.signal("world-room", [640, 360, 0, 0, 0, 0, 0, 2])
    tab.signal("world-open")
    for text, seconds in switches:
        tab.local.put(SWITCHES_KEY, text or None)
        tab.signal("stored-elsewhere", SWITCHES_KEY)
        for _ in range(10 * seconds):
            tab.signal("world-tick")
            yield tab.page.terrarium.showing


def test_a_world_that_is_running_follows_the_switches_and_earns_again_once_they_are_off():
    on = "season=halloween&scene=farm&weather=hail&virus=1"
    for tick, showing in enumerate(byterrium_after(("", 2), (on, 4), ("", 2))):
        world = showing.world
        assert showing.previewing == (20 <= tick < 60)
        if tick == 59:
            assert (world.scene, world.weather) == ("FARM", "HAIL")
            assert world.in_season("HALLOWEEN") and world.named("PHAGE")
    assert not world.in_season("HALLOWEEN")


def test_often_brings_one_after_another_from_the_time_of_year_asked_for():
    worlds = (showing.world for showing in byterrium_after(("scene=often&weather=autumn", 110)))
    scenes, weathers = map(set, zip(*((w.scene, w.weather) for w in worlds), strict=True))
    assert len(scenes - {""}) >= 2 and len(weathers - {""}) >= 2
    assert all("autumn" in WEATHERS[name].quarters for name in weathers - {""})
