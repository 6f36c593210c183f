"""Short offline renders, and the music in the real page. `bench/sound.py` has the long renders."""

import pytest
from playwright.sync_api import expect

from bytefall.sound.song import Echo, Part, Song, section
from bytefall.sound.tracks import COMPOSED
from e2e.studio import DEVICES, EFFECT_TABLES, LIMITER_KNEE, Studio, score_of

SILENCE_DB = -80

WATCH_SILENCE = """() => {
  Audio = class extends Audio { play() { window.silence = this; return super.play(); } };
}"""


@pytest.fixture
def studio(page):
    return Studio(page)


def test_no_effect_is_silent_or_reaches_the_limiter(studio):
    for name, table in EFFECT_TABLES.items():
        for effect, notes in table.items():
            assert 0.01 < studio.effect(notes)["peak"] < LIMITER_KNEE, (name, effect)


def test_parts_are_heard_where_they_are_placed(studio):
    def heard(title, sections, part):
        score = score_of(COMPOSED[title], sections=sections, solo=part)
        return studio.score(score, seconds=2)

    assert heard("BYTEFALL THEME", "verse", "hats")["lean"] > 6
    assert heard("STANDBY MODE", "hold", "guitar")["lean"] < -6
    assert heard("BYTEFALL THEME", "verse", "lead")["correlation"] > 0.999
    guitars = heard("CORE DUMP", "gallop", "guitars")
    assert abs(guitars["lean"]) < 1 and guitars["correlation"] < 0.5


def test_the_phone_output_is_mono_and_each_output_is_louder_than_the_last(studio):
    score = score_of(COMPOSED["BYTEFALL THEME"], sections="chorus")
    plain, speakers, phone = (
        studio.score(score, seconds=4, output=name) for name in ("headphones", "speakers", "phone")
    )
    assert plain["correlation"] < 0.95 < 0.999 < phone["correlation"]
    assert speakers["above_250"] - plain["above_250"] == pytest.approx(3, abs=1)
    assert phone["above_250"] - plain["above_250"] == pytest.approx(7, abs=1)
    assert plain["peak"] < LIMITER_KNEE and phone["peak"] < 0.95


def test_a_layer_eases_in_and_nothing_queued_outlasts_a_stop(studio):
    score = score_of(COMPOSED["DEEP WEB"], sections="descent", solo="kick")
    cues = [(1, "setHeight", 1), (5, "stop", None)]
    levels = studio.score(score, seconds=7, height=0, cues=cues)["seconds"]
    assert levels[0] < SILENCE_DB < -40 < levels[4]
    assert levels[6] < SILENCE_DB and levels[5] < levels[4] - 6


def test_echoes_come_from_the_right_or_in_a_ping_pong_from_each_side_in_turn(studio):
    def lean(echo):
        parts = {"note": Part("bleep", "1...", pan=-1, echo=1)}
        song = Song("", "", "", 60, parts, {"A": section("C")}, "A", echo=echo)
        return studio.score(score_of(song), seconds=3)["leans"]

    struck, first, second = lean(Echo(1, 0.5))
    assert struck < -20 and first > 6 and second > 6
    struck, first, second = lean(Echo(1, 0.5, ping_pong=True))
    assert struck < -20 and first > 20 and second < -20


def test_the_music_is_the_same_however_late_its_timer_fires_within_its_margin(studio):
    score = score_of(COMPOSED["BRUTE FORCE"], sections=COMPOSED["BRUTE FORCE"].form.split()[-1])
    on_time = [step * 0.15 for step in range(1, 33)]

    def heard(wakes, *, hidden=False):
        job = {"score": score, "seconds": 5, "stages": (), "wakes": wakes, "hidden": hidden}
        return studio.run("woken", job)["seconds"]

    steady = pytest.approx(heard(on_time), abs=0.001)
    assert heard(on_time[::4]) == steady  # Python is busy for 450 ms, again and again
    assert heard([2, 4], hidden=True) == steady
    # Past the margin there is a gap, and then it goes on in time, with no heap of late notes.
    stalled = heard([2.9, *on_time[20:]])
    assert stalled[2] < stalled[0] - 12
    assert stalled[4] == pytest.approx(steady.expected[4], abs=0.5)


def test_an_hour_of_music_leaves_no_audio_nodes_behind(studio):
    """In a slow song with every kind of node. `bench.sound hour` plays the real tracks."""
    parts = {
        "modulated": Part("rhodes", "1|.|.|.", echo=0.3),
        "wavering": Part("flute", ".|1|.|."),
        "noise": Part("riser", ".|.|x|.", pan=-0.9, drifts=True),
        "driven": Part("amp guitars", ".|.|.|1"),
    }
    song = Song("", "", "", 60, parts, {"A": section("C|C|C|C")}, "A", room_seconds=0.1)
    first, *later = studio.nodes_through_an_hour([score_of(song)])
    assert 0 < min(later) <= max(later) < first + 50  # each ten minutes makes over a thousand


def test_a_live_song_feeds_the_taps_takes_the_lock_screen_and_says_when_it_is_over(studio):
    page = studio.page
    page.evaluate(WATCH_SILENCE)
    page.mouse.click(1, 1)
    studio.run("live", {"score": score_of(COMPOSED["CORE DUMP"], sections="breakdown")})

    page.wait_for_function("() => beatNow()?.feel === 'half-time' && beatNow().since.kick >= 0")
    page.wait_for_function("""() => Object.values(musicSides()).every((side) => {
        const samples = new Float32Array(side.fftSize);
        side.getFloatTimeDomainData(samples);
        return Math.max(...samples) > 0.01;
    })""")
    page.wait_for_function("() => silence.duration > 5 && silence.currentTime > 0")
    assert page.evaluate("() => navigator.mediaSession.metadata.title") == "LIVE"

    page.wait_for_function("() => signals.length && !beatNow()")
    page.evaluate("() => service.announce(null, false)")
    ended = "() => [signals, silence.paused, navigator.mediaSession.metadata]"
    assert page.evaluate(ended) == [["song-over"], True, None]


def test_music_from_the_first_tap_to_the_mute_button(player):
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.add_init_script(path=DEVICES)
    player.open("bytefall.html?unlockall")
    assert page.evaluate("() => window.audio") is None
    assert not [url for url in fetched if "music" in url]

    player.press("START")
    page.wait_for_function("() => window.audio && ahead() > 0.5")
    assert page.evaluate("() => navigator.audioSession.type") == "ambient"

    page.evaluate("() => audio.takeCall()")
    player.press("SETTINGS")
    stopped_at = page.evaluate("() => { audio.inCall = false; return audio.currentTime; }")
    player.keys("Shift")
    page.wait_for_function("at => audio.currentTime > at + 1 && ahead() > 0.5", arg=stopped_at)

    page.get_by_label("Song code", exact=True).fill("h10000000")
    player.keys("Enter")
    expect(player.button("H1-0000000")).to_be_visible()
    player.check_screen()

    page.evaluate("() => hide(true)")
    page.wait_for_function("() => audio.state === 'suspended'")
    page.evaluate("() => hide(false)")
    page.wait_for_function("() => audio.state === 'running' && ahead() > 0.5")

    player.keys("Escape")
    player.press("PLAY", "Pause", "MUTE")
    page.wait_for_function("() => ahead() < 0")
    player.press("UNMUTE")
    page.wait_for_function("() => ahead() > 0.5")
