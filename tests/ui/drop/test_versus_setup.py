import pytest

from bytefall.career.drop.profile import Profile
from bytefall.games.drop.versus.options import BOTS, LEVELS, MatchSettings
from bytefall.ui.drop.modes.versus.banter import LINES
from bytefall.ui.drop.modes.versus.faces import EXPRESSIONS, face
from bytefall.ui.drop.modes.versus.mood import MOOD_MS
from bytefall.world.bots.portraits import EYES, HEADS, MOUTHS
from tests.games.drop.positions import new, with_game
from tests.ui.drop.careers import at_the_menu, heard, play, saved_profile, veteran
from tests.ui.drop.matches import in_the_match, match_of, watch
from tests.ui.tab import Tab


def at_the_setup(profile, **options):
    tab = at_the_menu(profile, **options)
    tab.press("VS", "PLAY")
    return tab


def test_the_choices_outlive_a_reload_and_make_the_match():
    tab = at_the_setup(veteran(loadout=("RNG",)))
    tab.press("BUNKER", "HARD", "ATTRITION", "Higher target", "LAYERS", "EXPLOITS")
    tab = tab.reload()
    assert tab.state is None
    tab.press("START")

    wanted = MatchSettings("hard", "BUNKER", "ATTRITION", 2500, 1000, False, True, ("RNG",))
    assert match_of(tab).settings == wanted
    assert "ENCRYPT-" in tab.text


@pytest.mark.parametrize(("name", "level"), [("GRIFTER", 5), ("INSANE", 40), ("EXPLOITS", 1)])
def test_what_is_locked_is_refused_in_the_title(name, level):
    tab = at_the_setup(Profile(welcomed=True))
    tab.press(name)

    assert f"{name} UNLOCKS AT LV {level}" in tab.text
    assert saved_profile(tab).versus == {}


def test_the_pool_stops_at_its_limit_and_back_leads_to_the_menu():
    tab = at_the_setup(veteran())
    tab.press("TUG OF WAR", "Lower pool", "GLITCH")

    assert "POOL 500" in tab.text
    assert tab.find("Lower pool")["disabled"]
    tab.press("Main menu")
    assert "GLITCH // NORMAL" in tab.text


def test_seven_taps_in_a_row_find_the_developer_options():
    tab = at_the_setup(veteran())
    tab.press(*["BOT"] * 6)
    tab.wait(MOOD_MS)
    tab.press(*["BOT"] * 4)
    assert heard(tab) == "BOT: 3 taps from being a developer."
    assert "DEVELOPER OPTIONS" not in saved_profile(tab).achievements

    tab.press(*["BOT"] * 3)
    assert "There is no dev mode" in tab.text
    assert "DEVELOPER OPTIONS" in saved_profile(tab).achievements


def test_a_preview_opens_everything_and_keeps_nothing():
    tab = at_the_setup(Profile(welcomed=True), query="unlockall")
    tab.press("GLITCH", "INSANE", "START")
    play(tab, "H")

    assert (tab.state["moves"], match_of(tab).settings.bot) == (1, "GLITCH")
    assert (saved_profile(tab).versus, saved_profile(tab).counters) == ({}, {})


def test_a_match_started_after_a_link_asks_before_it_ends_the_players_own():
    tab = at_the_menu(veteran())
    play(tab, "VS", "PLAY", "START", "A")
    own = tab.save.games["vs"].record
    tab = Tab("bytefall", "play/vs/abc", local=tab.local, now=tab.now + 1)
    tab.press("Pause", "EXIT", "START")
    assert tab.save.games["vs"].record == own

    tab.press("CONFIRM?")
    assert tab.save.games["vs"].record.seed != own.seed


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_has_a_different_face_for_every_mood_and_words_for_every_feeling(bot):
    assert len({str(face(bot, mood)["_"]) for mood in EXPRESSIONS}) == len(EXPRESSIONS)
    assert EXPRESSIONS.keys() - LINES[bot].keys() == LEVELS.keys()
    assert [len(row) for row in HEADS[bot].split()] == [16] * 16


def test_every_pair_of_eyes_and_every_mouth_fits_the_screen():
    for grid in (*EYES.values(), *MOUTHS.values()):
        assert [len(row) for row in grid.split()] == [10] * 3


def test_each_cpu_level_keeps_its_own_best():
    match = with_game(new(level="insane"), "player", "=....... " * 8, 1)
    tab = in_the_match(match, veteran(bests={"vs/hard": 900}, versus={"level": "insane"}))
    play(tab, "C", "A")
    watch(tab, 3000)
    assert saved_profile(tab).bests == {"vs/hard": 900, "vs/insane": 11}

    tab = at_the_menu(saved_profile(tab)._replace(mode="vs"))
    assert "BEST 11" in tab.text
    tab.press("RULES & RECORDS", "RECORDS", "STATS")
    assert "VS // HARD900VS // INSANE11" in tab.text
