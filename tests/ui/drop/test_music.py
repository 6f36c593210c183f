from itertools import pairwise

import pytest

from bytefall.career.drop.achievements import music
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.board import parse_board
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.sound.effect_sets import EFFECT_SETS
from bytefall.sound.tracks import COMPOSED, GENERATED, TRACKS
from bytefall.ui.drop.features.music.playlist import level_of
from tests.ui.drop.careers import (
    at_the_menu,
    in_the_game,
    play,
    press_starting,
    saved_profile,
    staged,
    veteran,
)
from tests.ui.tab import NOON, Tab

TOP = veteran(xp=6000, infected_bits=False)
HALLOWEEN = NOON + 150 * DAY_MS


def tapped(tab):
    tab.signal("first-tap")
    tab.wait()
    return tab


def in_settings(profile=TOP, **options):
    tab = tapped(at_the_menu(profile, **options))
    tab.press("SETTINGS")
    return tab


def choose(tab, *names):
    for name in names:
        press_starting(tab, name)
        tab.wait()


def change(tab, **settings):
    tab.shell.preferences.change(**settings)
    tab.signal("visible", tab.shell.visible)
    tab.wait()


def told(tab, method):
    return [call[3:] for call in tab.calls if call[:3] == ("sound", "music", method)]


def transport(tab):
    return told(tab, "set")[-1][0]


def cue(tab):
    return tab.page.music.jukebox.cue


def tempo_playing(tab):
    return told(tab, "load")[-1][0]["tempos"][0]


def songs_in_turn(tab, count):
    heard = []
    for _ in range(count):
        tab.signal("song-over")
        heard.append(cue(tab))
    return heard


def open_player(tab):
    tab.router.open_card("player")
    change(tab)


def test_nothing_of_the_music_is_fetched_before_the_first_tap():
    tab = Tab("bytefall")
    tab.wait(5000)
    assert not [call for call in tab.calls if call[0] == "packs" or call[1] == "music"]

    tapped(tab)

    assert tempo_playing(tab) == COMPOSED["BYTEFALL THEME"].tempo
    assert transport(tab)["playing"]
    assert tab.local.get("bytefall") is None


def test_settings_reopened_by_a_refresh_show_the_playlist_in_silence():
    tab = in_settings().reload()
    tab.wait()
    assert "SLEEP MODE" in tab.text
    assert not told(tab, "set")


def test_music_that_did_not_arrive_can_be_asked_for_again():
    tab = at_the_menu(TOP)
    tab.shell.browser.packs.fetch = lambda _, then: then(False)
    tab.press("SETTINGS")
    assert "The music did not load" in tab.text

    del tab.shell.browser.packs.fetch
    choose(tab, "TRY AGAIN")
    assert "PLAYLIST" in tab.text


def test_a_chosen_track_cuts_off_the_last_and_is_remembered():
    tab = in_settings()
    choose(tab, "DEEP WEB")
    assert told(tab, "load")[-2] == (None,)
    assert tempo_playing(tapped(tab.reload())) == COMPOSED["DEEP WEB"].tempo


def test_locked_tracks_and_effects_give_their_level_and_are_refused():
    tab = in_settings(veteran(xp=200))
    choose(tab, "SLEEP MODE", "BRUTE FORCE")
    assert (cue(tab).song.title, tab.shell.feedback.refusal) == ("SLEEP MODE", "OPENS AT LV 5")
    tab.press("HANDSHAKE LV 29")
    assert (tab.shell.settings.effect_set, tab.shell.feedback.refusal) == (
        "TERMINAL",
        "OPENS AT LV 29",
    )
    assert [level_of(track) for track in (TRACKS[0], TRACKS[14], GENERATED)] == [0, 53, 0]


def test_a_rank_up_falls_back_to_the_first_track_and_effects_at_once():
    tab = in_settings()
    choose(tab, "CORE DUMP")
    tab.press("HANDSHAKE")
    assert tab.last_call("sound", "restyle")[0]

    tab.page.career.replace(TOP._replace(xp=0, rank=1))
    change(tab)

    assert tempo_playing(tab) == COMPOSED["BYTEFALL THEME"].tempo
    assert tab.last_call("sound", "restyle")[0] == {}


@pytest.mark.parametrize(("tallest", "height"), [(0, 0), (2, 0), (3, 1), (5, 2), (6, 3), (7, 3)])
def test_layers_join_as_the_stack_climbs(tallest, height):
    player = staged(TOP)
    player.set(board=parse_board(["1......"] * tallest, 7))
    tab = tapped(in_the_game(player))
    assert transport(tab)["height"] == height
    change(tab, game_music="full")
    assert transport(tab)["height"] == 3


def test_a_match_has_music_too():
    assert transport(tapped(Tab("bytefall", "play/vs/abc")))["height"] == 0


def test_a_second_tap_holds_stack_overflow_at_full_speed():
    tab = in_settings()
    choose(tab, "STACK OVERFLOW")
    assert transport(tab)["height"] == 1
    choose(tab, "STACK OVERFLOW")
    assert transport(tab)["height"] == 3
    assert "FULL SPEED" in tab.text
    choose(tab, "SLEEP MODE")
    assert transport(tab)["height"] == 1


def test_everyone_has_the_same_song_of_the_day_until_midnight():
    early, late = in_settings(), in_settings(now=NOON + 3_600_000)
    for tab in (early, late):
        choose(tab, GENERATED)
    today = cue(early)
    assert today.code == cue(late).code
    assert f"Song of the day: {today.song.title}" in early.text

    early.wait(DAY_MS)
    change(early)
    assert cue(early).code != today.code


def test_random_is_a_new_song_each_time_it_starts():
    tab = in_settings()
    choose(tab, GENERATED, GENERATED)
    first = cue(tab).code
    choose(tab, "SLEEP MODE", GENERATED)
    assert tab.shell.settings.song == "random"
    assert cue(tab).code != first


def test_a_song_is_shared_and_played_again_by_its_code():
    sender, receiver = in_settings(), in_settings(veteran(xp=0), now=HALLOWEEN)
    choose(sender, GENERATED, GENERATED, "SHARE")
    _, song, code, _ = cue(sender)
    line = sender.last_call("files", "share")[0]
    link = f"https://example.org/bytefall.html#song/{code}"
    assert line == f'"{song.title}" ({song.style}) on ByteFall // song code {code} {link}'
    sender.press(str(code))
    assert sender.last_call("files", "copy")[0] == str(code)

    receiver.send("on_input", f"{line} enjoy")
    choose(receiver, "Play this song code")
    assert cue(receiver).song == song


def test_a_bad_code_is_explained_and_changes_nothing():
    tab = in_settings()
    tab.send("on_input", "H2-0KUP3YT")
    tab.press("Play this song code")
    assert "newer ByteFall: update" in tab.text
    assert cue(tab).song.title == "BYTEFALL THEME"


def test_settings_from_a_newer_release_fall_back():
    tab = in_settings()
    unknown = dict.fromkeys(("track", "effect_set", "play_mode", "output", "game_music"), "new")
    change(tab, **unknown)
    assert (cue(tab).song.title, transport(tab)["passes"]) == ("BYTEFALL THEME", 0)
    change(tab, track=GENERATED, song="H9-0000000")
    assert cue(tab).code.version == 1


def test_sequence_goes_round_the_open_tracks():
    tab = in_settings(veteran(xp=500))
    change(tab, play_mode="sequence")
    assert transport(tab)["passes"] == 1
    heard = [each.pick.track for each in songs_in_turn(tab, 4)]
    assert heard == ["SLEEP MODE", "BRUTE FORCE", GENERATED, "BYTEFALL THEME"]


def test_shuffle_plays_only_composed_tracks_and_never_one_twice_running():
    tab = in_settings()
    change(tab, play_mode="shuffle")
    heard = [each.pick.track for each in songs_in_turn(tab, 90)]
    assert set(heard) == set(COMPOSED)
    assert all(one != other for one, other in pairwise(heard))


def test_shuffle_with_one_track_starts_it_again():
    tab = in_settings(veteran(xp=0))
    change(tab, play_mode="shuffle")
    before = len(told(tab, "load"))
    songs_in_turn(tab, 1)
    tab.wait()
    assert len(told(tab, "load")) == before + 2


def test_radio_is_mostly_new_songs_twice_through_and_can_go_back_to_one():
    tab = in_settings()
    change(tab, play_mode="radio")
    assert transport(tab)["passes"] == 2
    heard = songs_in_turn(tab, 100)
    new = [each.code for each in heard if each.code and each.pick.song == "random"]
    assert 65 <= len(set(new)) == len(new) <= 85

    tab.signal("media-key", "previoustrack")
    assert cue(tab).song == heard[-2].song


@pytest.mark.parametrize("play_mode", ["repeat", "sequence", "shuffle", "radio"])
@pytest.mark.parametrize("away", ["next", "next twice", "reload", "another track"])
def test_previous_finds_a_random_song_again(play_mode, away):
    tab = in_settings()
    change(tab, play_mode=play_mode, track=GENERATED, song="random")
    song, steps = cue(tab).song, 1 + (away == "next twice")
    if away == "reload":
        tab = tapped(tab.reload())
    elif away == "another track":
        change(tab, track=TRACKS[2])
    else:
        for _ in range(steps):
            tab.signal("media-key", "nexttrack")
    assert cue(tab).song != song

    for _ in range(steps):
        tab.signal("media-key", "previoustrack")

    assert cue(tab).song == song


def test_a_hidden_tab_is_silent_unless_background_play_is_on():
    tab = in_settings()
    tab.signal("visible", False)
    assert not transport(tab)["playing"]
    change(tab, background_play=True)
    assert transport(tab)["playing"]
    tab.signal("lock-lost", tab.name)
    assert not transport(tab)["playing"]


def test_only_the_player_claims_the_lock_screen():
    tab = in_settings()
    assert not told(tab, "announce")
    open_player(tab)
    assert transport(tab)["height"] == 3
    tab.signal("media-key", "nexttrack")
    tab.signal("media-key", "pause")
    about = {"title": "SLEEP MODE", "artist": "DREAM POP", "album": "ByteFall"}
    assert told(tab, "announce")[-1] == (about, False)
    tab.signal("back")
    assert told(tab, "announce")[-1] == (None, False)


def test_mute_on_the_pause_silences_all_and_brings_back_only_what_was_on():
    tab = tapped(in_the_game(staged(TOP)))
    tab.press("Pause", "MUTE")
    assert not transport(tab)["playing"]
    assert tab.last_call("sound", "define") == ({},)
    tab.press("UNMUTE")
    assert transport(tab)["playing"]

    change(tab, music=False)
    tab.press("MUTE", "UNMUTE")
    assert (tab.shell.settings.sound, tab.shell.settings.music) == (True, False)


def test_the_music_fades_for_the_storys_intro_which_opens_with_the_dial_up():
    tab = in_settings(Profile(welcomed=True))
    tab.press("Back", "CLASSIC", "PLAY")
    tab.wait(60_000)
    assert transport(tab)["volume"] == 0
    assert ("sound", "play", "dial-up", 0) in tab.calls

    tab.press("Continue")
    tab.wait(60_000)
    tab.press("OK")
    assert transport(tab)["playing"] and transport(tab)["volume"] > 0


def test_a_phone_starts_on_its_own_output():
    tab = in_settings()
    assert tab.last_call("sound", "output") == ([],)
    tab.signal("device", {"phone": True})
    assert ["mono"] in tab.last_call("sound", "output")[0]
    tab.press("HEADPHONES")
    assert tab.last_call("sound", "output") == ([],)


def test_seasonal_puts_on_its_sound_and_takes_back_only_what_is_still_its_own():
    tab = in_settings(now=HALLOWEEN)
    choose(tab, "DEEP WEB", "ISLAND")
    change(tab, theme="seasonal")
    assert (cue(tab).code.season, tab.shell.settings.effect_set) == ("H", "HAUNTED")
    change(tab, theme="terminal")
    assert (cue(tab).song.title, tab.shell.settings.effect_set) == ("DEEP WEB", "ISLAND")

    change(tab, theme="seasonal")
    choose(tab, "ICICLE")
    change(tab, theme="terminal")
    assert (cue(tab).song.title, tab.shell.settings.effect_set) == ("DEEP WEB", "ICICLE")


def test_seasonal_effects_follow_the_seasons():
    tab = in_settings(now=HALLOWEEN)
    change(tab, theme="seasonal")
    heard = []
    for days in (0, 10, 70):
        tab.clock += days * DAY_MS
        change(tab)
        heard.append(tab.shell.settings.effect_set)
    assert heard == ["HAUNTED", "TERMINAL", "ICICLE"]


def test_choosing_effects_plays_a_sample_of_them():
    tab = in_settings()
    tab.press("BIRDSONG")
    tab.wait(100)
    assert EFFECT_SETS["BIRDSONG"].note in tab.text
    assert tab.last_call("sound", "play") == ("reward", 0)


def test_a_falling_bit_ticks_once_a_row_never_twice_at_one_pitch():
    tab = in_the_game(staged(TOP))
    tab.press("Drop in column A")
    steps = tab.last_call("stage", "play")[1]["steps"]
    sounds = [step[4:] for step in steps if step[2:4] == ["sound", "play"]]
    fall = [semitones for _, semitones in sounds[: sounds.index(["land", 0])]]
    assert len(fall) == 7
    assert all(1 <= abs(one - other) <= 3 for one, other in pairwise(fall))


def lose(tab, before_each_drop=lambda drops: None):
    for drops in range(90):
        if tab.state["status"] != "playing":
            return
        before_each_drop(drops)
        tab.signal("drop-key", "Digit1")
        tab.finish_animation()
    raise AssertionError("the game did not end")


def test_a_whole_session_to_each_track_earns_its_achievement_and_then_audiophile():
    assert list(music.BY_TRACK) == list(TRACKS)
    tab = tapped(at_the_menu(TOP))
    tab.press("PLAY")
    for track, name in music.BY_TRACK.items():
        assert "AUDIOPHILE" not in tab.page.career.now.achievements
        change(tab, track=track)
        lose(tab)
        assert name in tab.text
        assert tapped(tab.reload()).page.career.now.counters[f"tracks:{track}"] == 1
        play(tab, "NEW SESSION")
    assert "AUDIOPHILE" in saved_profile(tab).achievements


@pytest.mark.parametrize("interruption", [{"music": False}, {"track": "DEEP WEB"}])
def test_a_session_with_one_move_made_to_anything_else_does_not_count(interruption):
    tab = tapped(at_the_menu(TOP))
    tab.press("PLAY")
    usual = {"music": True, "track": "BYTEFALL THEME"}
    lose(tab, lambda drops: change(tab, **(interruption if drops == 4 else usual)))
    assert "tracks" not in tab.page.career.now.counters


def test_moves_made_while_the_music_loads_do_not_spoil_a_session():
    tab = at_the_menu(TOP)
    tab.press("PLAY")
    lose(tab, lambda drops: drops == 5 and tapped(tab))
    assert tab.page.career.now.counters["tracks:BYTEFALL THEME"] == 1


def test_a_change_of_track_that_is_undone_before_the_next_move_does_not_spoil_a_session():
    tab = tapped(at_the_menu(TOP))
    play(tab, "PLAY", "A")
    change(tab, track="DEEP WEB")
    tab = tapped(tab.reload())
    change(tab, track="BYTEFALL THEME")
    lose(tab)
    assert tab.page.career.now.counters["tracks:BYTEFALL THEME"] == 1


def test_putting_on_every_track_earns_dj():
    tab = in_settings()
    for track in TRACKS:
        assert "DJ" not in tab.page.career.now.achievements
        choose(tab, f"{track} {TRACKS.index(track) + 1:02}")
    assert "DJ" in saved_profile(tab).achievements


def test_the_level_that_opens_the_last_track_earns_collector():
    ledger = Ledger(veteran(xp=5100), Moment(NOON))
    ledger.gain_xp(100)
    assert "COLLECTOR" not in ledger.profile.achievements
    ledger.gain_xp(100)
    assert "COLLECTOR" in ledger.profile.achievements
