import pytest

from bytefall.career.drop.unlocks import unlocks
from bytefall.sound.tracks import TRACKS
from bytefall.ui.drop.features.music.jukebox import PLAYER_CARD
from bytefall.ui.drop.features.music.playlist import level_of, number_of
from bytefall.ui.drop.features.player.feature import CARDS
from bytefall.ui.viz.deck import DRAWER, FULL_SCREEN
from tests.ui.drop.careers import at_the_menu, press_starting, veteran
from tests.ui.drop.test_music import TOP, in_settings, tapped, transport
from tests.ui.monkey import play_at_random
from tests.ui.tab import Tab
from tests.ui.viz.test_viz_page import scene, slide


def in_player(profile=TOP):
    tab = in_settings(profile)
    tab.wait()
    tab.press("OPEN MUSIC PLAYER")
    return tab


def test_the_hook_knows_the_cards_of_a_pack_that_it_may_not_import():
    assert CARDS == (PLAYER_CARD, DRAWER, FULL_SCREEN)


def test_nothing_of_the_player_is_fetched_until_it_can_be_seen():
    tab = tapped(at_the_menu(TOP))
    tab.press("PLAY")
    assert not [call for call in tab.calls if call[0] == "viz" or "player" in call]


def test_the_small_one_has_six_styles_and_a_choice_of_its_own():
    tab = in_settings()
    for name in ("SPECTRUM", "WAVE", "OSCILLOSCOPE", "SPECTROGRAM", "LEVEL METERS", "PLASMA") * 2:
        assert scene(tab)["name"] == name
        tab.press(f"{name} visualizer: next style")
    tab.press("OPEN MUSIC PLAYER", "STYLES", "ORB", "Back", "Back")
    assert scene(tab)["name"] == "SPECTRUM"
    tab.press("Back")
    assert scene(tab) is None


def test_the_player_and_the_page_share_their_choices():
    tab = in_player()
    tab.press("STYLES", "TUNNEL")
    assert scene(Tab("viz", local=tab.local))["name"] == "TUNNEL"


def test_open_side_by_side_they_follow_each_other_and_neither_gives_way():
    player = in_player()
    page = Tab("viz", local=player.local)
    page.press("STYLES")
    slide(page, "BARS", 40)
    player.signal("stored-elsewhere", "viz")
    assert scene(player)["settings"]["bars"] == 40

    player.press("STYLES", "TUNNEL")
    slide(player, "SIDES", 3)
    page.signal("stored-elsewhere", "viz")
    assert scene(page) == scene(player)
    page.press("ORB")
    assert Tab("viz", local=page.local).page.deck.choices.tuned.keys() == {"SPECTRUM", "TUNNEL"}


def test_the_keys_have_their_buttons_with_the_drawer_out():
    tab = in_player()
    tab.press("STYLES", "Next", "Pause")
    assert (tab.shell.settings.track, transport(tab)["playing"]) == (TRACKS[1], False)


def test_a_level_announces_just_the_tracks_that_it_opens():
    announced = {row.name: row.level for row in unlocks(0) if row.kind == "track"}
    locked = TRACKS[1:15]
    assert announced == {f"TRACK {number_of(track)}": level_of(track) for track in locked}


def test_the_buttons_skip_pause_and_set_the_mode():
    tab = in_player()
    tab.press("Next", "Next", "Previous", "RADIO", "BACKGROUND PLAY", "Pause")
    chosen = tab.shell.settings
    assert (chosen.track, chosen.play_mode, chosen.background_play) == (TRACKS[1], "radio", True)
    assert not transport(tab)["playing"]


def test_a_locked_track_says_when_it_opens():
    tab = in_player(veteran(xp=0))
    press_starting(tab, TRACKS[9])
    assert "// OPENS AT LV" in tab.text


def test_back_closes_one_thing_at_a_time_and_a_refresh_keeps_them():
    tab = in_player()
    tab.press("FULL SCREEN", "Pause")
    assert not transport(tab)["playing"]
    tab = tab.reload()
    for cards in (("settings", "player"), ("settings",), ()):
        tab.signal("back")
        assert tab.router.place.cards == cards


def test_the_microphone_pauses_the_music_and_the_middle_tap_then_does_nothing():
    tab = in_player()
    tab.press("SOURCE BYTEFALL", "FULL SCREEN", "Show the labels")
    assert not transport(tab)["playing"]
    tab.press("Leave full screen", "SOURCE MICROPHONE")
    assert transport(tab)["playing"]


def test_closing_the_player_under_the_prompt_lets_the_microphone_go():
    tab = in_player()
    tab.press("SOURCE BYTEFALL", "Back")
    assert tab.last_call("viz", "stopListening") == ()
    tab.signal("viz-source", "on")
    assert transport(tab)["playing"]


def test_a_refused_microphone_brings_the_music_back():
    tab = in_player()
    tab.press("SOURCE BYTEFALL")
    tab.signal("viz-source", "NotAllowedError")
    assert "The microphone was refused" in tab.text
    assert transport(tab)["playing"]


def test_a_refusal_shows_with_the_drawer_out():
    tab = in_player()
    tab.press("STYLES", "SOURCE BYTEFALL")
    tab.signal("viz-source", "NotFoundError")
    assert "No microphone was found" in tab.text


def test_a_damaged_save_is_set_aside_and_reported_once():
    tab = tapped(at_the_menu(TOP))
    tab.local.put("viz", "{cut off")
    tab.press("SETTINGS")
    assert "Visualizers: the save could not be read" in tab.text
    assert tab.local.get("viz.unreadable.1") == "{cut off"
    assert tab.reload().alerts == []


def test_the_screen_saver_stays_away():
    tab = in_player()
    assert tab.last_call("lane", "idleAfter") == (0,)
    tab.press("Back", "Back")
    assert tab.last_call("lane", "idleAfter") > (0,)


def test_a_generated_song_has_its_code_to_share():
    tab = in_player()
    press_starting(tab, "GENERATED")
    assert tab.find(str(tab.page.music.jukebox.cue.code))
    assert tab.find("SHARE")


def test_random_use_leaves_a_readable_save():
    tab = play_at_random(in_player(), seed=2, steps=150)
    assert Tab("viz", local=tab.local).alerts == []


def test_until_the_first_tap_and_during_a_call_it_shows_that_nothing_plays():
    tab = in_player().reload()
    tab.wait()
    tab.press("Play")
    assert transport(tapped(tab))["playing"]
    assert tab.find("Pause")

    tab.signal("music-stalled", True)
    tab.press("Play")
    tab.signal("music-stalled", False)
    assert transport(tab)["playing"]
    assert tab.find("Pause")


def test_a_songs_link_opens_the_player_on_that_song():
    tab = Tab("bytefall", "song/H1-0KUP3YT")
    tab.wait()
    tab.press("Play")
    assert transport(tab)["playing"]
    assert tab.find("H1-0KUP3YT")

    tab.press("Next")
    tab = tab.reload()
    tab.wait()
    assert tab.router.cards == (PLAYER_CARD,)
    assert not tab.find("H1-0KUP3YT")


@pytest.mark.parametrize(("code", "cause"), [("", "looks like"), ("H2-0KUP3YT", "newer")])
def test_a_bad_song_link_says_why(code, cause):
    tab = Tab("bytefall", f"song/{code}")
    tab.wait()
    assert cause in tab.alerts[0]
    assert (tab.router.cards, tab.router.place.fragment) == ((), "")


def test_the_app_has_no_background_play_even_from_a_backup(monkeypatch):
    tab = in_player()
    tab.press("BACKGROUND PLAY")
    browser = tab.shell.browser
    monkeypatch.setattr(browser, "surroundings", browser.surroundings._replace(app="test"))

    tab.signal("visible", False)

    assert not transport(tab)["playing"]
    assert not tab.find("BACKGROUND PLAY")
