"""What the dev switches do to a ByteFall that is already open."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.play.session import Session
from bytefall.ui.shell.browser import SWITCHES_KEY
from tests.ui.drop.careers import at_the_menu, play
from tests.ui.tab import Tab, walk


def newcomer(**fields):
    return at_the_menu(Profile(welcomed=True, **fields))


def switch_elsewhere(tab, switches):
    tab.local.put(SWITCHES_KEY, switches or None)
    tab.signal("stored-elsewhere", SWITCHES_KEY)


def tap_title(tab, taps):
    for word in taps:
        tab.send("on_pointer", ["down", "BF".index(word), 0, False])


def tap_exploit(tab, name, times, gap_ms=100):
    for _ in range(times):
        row = next(node for node in walk(tab.tree) if node.get("data_item") == name)
        tab.signal("view", [row["on_click"]])
        tab.wait(gap_ms)


def shows(tab, selector):
    return any(node["$"] == selector for node in walk(tab.tree))


def saved(tab):
    return Save(SAVE, tab.local)


def test_the_pack_is_not_fetched_without_a_switch():
    tab = newcomer()
    play(tab, "PLAY", "A")
    assert ("packs", "fetch", "dev") not in tab.calls


def test_the_secret_taps_turn_dev_mode_on_for_good_and_off_again():
    tab = newcomer()
    tap_title(tab, "BFFBBBFFFFBB")
    assert not shows(tab, "p#dev-badge")
    tap_title(tab, "B")
    assert shows(tab, "p#dev-badge") and tab.page.career.access.level == 80
    tab = tab.reload()
    assert shows(tab, "p#dev-badge")
    tap_title(tab, "FFFBBB")
    assert not shows(tab, "p#dev-badge") and tab.page.career.access.level == 0
    assert tab.local.get(SWITCHES_KEY) is None


def test_the_taps_also_end_an_unlockall_in_the_address():
    tab = Tab("bytefall", query="unlockall")
    tap_title(tab, "FFFBBB")
    assert not tab.page.career.previewing


def test_dev_mode_leaves_the_career_and_its_game_as_they_were_and_relocks():
    tab = newcomer()
    play(tab, "PLAY", "A", "B")
    game, profile = tab.state, saved(tab).progress

    switch_elsewhere(tab, "unlockall=1")
    tab.page.themes.pick("theme", "SPECTRUM")
    play(tab, "PLAY", "C", "C", "C")
    assert tab.last_call("device", "look")[0]["theme"] == "spectrum"
    switch_elsewhere(tab, "")

    assert tab.last_call("device", "look")[0]["theme"] == "terminal"
    assert saved(tab).progress == tab.page.career.now == profile
    tab.press("RESUME")
    assert tab.state == game


@pytest.mark.parametrize("way_in", [("TUTORIAL",), ("VS", "PLAY"), ("DAILY",), ("SETTINGS",)])
@pytest.mark.parametrize("switches", [("", "unlockall=1"), ("unlockall=1", "")])
def test_dev_mode_may_change_on_any_screen(way_in, switches):
    tab = newcomer()
    switch_elsewhere(tab, switches[0])
    tab.press(*way_in)
    switch_elsewhere(tab, switches[1])
    assert tab.page.career.previewing == bool(switches[1])
    tab.press("RULES & RECORDS")


@pytest.mark.parametrize("name", EXPLOITS)
def test_three_taps_make_an_exploit_the_next_drop_and_the_game_still_replays(name):
    tab = newcomer()
    switch_elsewhere(tab, "unlockall=1")
    tab.press("EXPLOITS")
    tap_exploit(tab, name, 3)
    session = tab.page.launcher.session()
    assert session.state.armed in ((name,) if name in PLAYABLE else PLAYABLE)
    assert Session.replay(RULES, session.record).state == session.state


def test_three_taps_work_from_the_pause_but_not_slowly_and_not_outside_dev_mode():
    tab = newcomer()
    switch_elsewhere(tab, "unlockall=1")
    play(tab, "PLAY", "A", "Pause", "EXPLOITS")
    tap_exploit(tab, "TROJAN", 3, gap_ms=900)
    assert tab.page.launcher.game.state.armed is None
    tap_exploit(tab, "TROJAN", 3)
    assert tab.page.launcher.game.state.armed == "TROJAN" and not tab.page.launcher.game.paused

    switch_elsewhere(tab, "")
    tab.press("EXPLOITS")
    tap_exploit(tab, "RNG", 3)
    assert tab.state is None


def test_a_seeded_game_takes_no_gift():
    with pytest.raises(Refused):
        Session.new(RULES, Settings(), "seed").play("grant:RNG")


def test_a_jump_is_real_progress_taken_once_even_in_dev_mode():
    tab = newcomer(xp=130)
    switch_elsewhere(tab, "unlockall=1&jump=11")
    profile = saved(tab).progress
    assert (profile.xp, profile.purse.master_keys) == (1100, 2)
    assert [news.title for news in profile.unshown if news.kind == "level"] == ["LV 11"]
    assert tab.local.get(SWITCHES_KEY) == "unlockall=1"
    switch_elsewhere(tab, "")
    assert tab.page.career.access.has("exploit", "PIVOT")


@pytest.mark.parametrize("level", ["3", "-1", "x", "", "9" * 5000, "٣٣"])
def test_a_jump_never_goes_down_and_nonsense_is_ignored(level):
    tab = newcomer(xp=1234)
    switch_elsewhere(tab, f"jump={level}")
    assert saved(tab).progress.xp == 1234


def test_a_link_cannot_jump():
    assert Tab("bytefall", query="jump=80").page.career.now.xp == 0


def test_the_background_twinkles_while_its_switch_is_on():
    tab = newcomer()
    switch_elsewhere(tab, "twinkle=1")
    assert shows(tab, "div.stars")
    switch_elsewhere(tab, "")
    assert not shows(tab, "div.stars")


def test_an_ownership_preview_opens_the_real_career_only_while_it_is_on():
    tab = newcomer()
    before = saved(tab).progress
    switch_elsewhere(tab, "fullaccess=1&noads=1&preregistered=1")
    assert tab.page.career.access.owns("RAINBOW TABLE") and not tab.page.career.previewing
    switch_elsewhere(tab, "")
    assert not tab.page.career.access.owns("RAINBOW TABLE")
    after = saved(tab).progress
    assert (after.achievements, after.purse) == (before.achievements, before.purse)
