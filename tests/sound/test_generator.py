import hashlib
import json
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest

from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.sound.generator.codes import SongCode, code_of_the_day, read_code
from bytefall.sound.generator.composer import compose
from bytefall.sound.generator.styles import STYLES
from bytefall.sound.notation import read_harmony
from bytefall.sound.scales import read_key
from bytefall.sound.score import arrange, read_meter, strokes_of
from tests.sound.samples import songs

SONGS = songs(40)
# One song in each style. These never change: a generator that would alter them is a new version.
PINNED = json.loads(Path(__file__).with_name("pinned_songs.json").read_text())


def fingerprint(song):
    """Of every note and who plays it. The mix and the instruments' tone may still be improved."""
    score = finish(arrange(song))
    band = [part.instrument for part in song.parts.values()]
    notes = json.dumps([band, score["tempos"], score["form"], score["sections"]])
    return f"{song.title} / {song.style} / {hashlib.sha256(notes.encode()).hexdigest()[:12]}"


@pytest.mark.parametrize("code", PINNED)
def test_a_code_gives_the_same_song_for_ever(code):
    assert fingerprint(compose(read_code(code))) == PINNED[code]


def test_all_39_styles_come_up_and_each_is_pinned():
    assert len(STYLES) == 39
    assert {song.style for song in SONGS.values()} == set(STYLES)
    assert {line.split(" / ")[1] for line in PINNED.values()} == set(STYLES)


def test_any_two_styles_differ_in_at_least_three_ways():
    traits = ("groove", "manner", "leads", "bass", "accompaniment", "pad", "colour")
    for one, other in combinations(STYLES.values(), 2):
        assert sum(getattr(one, trait) != getattr(other, trait) for trait in traits) >= 3


def test_hooks_stay_in_key_land_on_the_chord_move_by_step_between_and_come_home():
    for song in SONGS.values():
        key, meter = read_key(song.key), read_meter(song.meter)
        for section in (song.sections["A"], song.sections["B"]):
            harmony = read_harmony(section.chords, meter.bar_ticks)
            hook = strokes_of(song, section, "lead", harmony)
            for before, (tick, _, (pitch,), _) in zip([None, *hook], hook, strict=False):
                chord = harmony.at(tick)
                leading_note = (pitch - key.tonic) % 12 == 11 and chord.has(pitch)
                assert key.has(pitch) or leading_note
                if tick % meter.beat_ticks == 0:
                    assert chord.has(pitch)
                else:
                    assert 1 <= abs(pitch - before.pitches[0]) <= 3
            assert hook[-1].pitches[0] % 12 == key.tonic
            bars = [bar.strip() for bar in section.lines["lead"].split("|")]
            assert bars[:2] == bars[4:6]


def test_every_chord_is_major_or_minor_and_a_minor_keys_fifth_is_major():
    for song in SONGS.values():
        key = read_key(song.key)
        for section in song.sections.values():
            for (chord,) in read_harmony(section.chords, 1).bars:
                assert chord.tones[:3] in ((0, 3, 7), (0, 4, 7))
                if key.steps[2] == 3 and (chord.root - key.tonic) % 12 == 7:
                    assert chord.tones[1] == 4


def test_every_song_can_be_arranged_at_a_tempo_of_its_style():
    for song in list(SONGS.values())[::4]:
        slowest, fastest = STYLES[song.style].tempos
        assert slowest <= finish(arrange(song))["tempos"][0] <= fastest


@pytest.mark.parametrize(
    ("day", "letter"),
    [("01-06", "W"), ("01-07", "F"), ("02-14", "V"), ("04-01", "S"), ("08-31", "U"),
     ("09-01", "A"), ("10-31", "H"), ("11-30", "N")],
)  # fmt: skip
def test_the_song_of_the_day_is_of_its_season(day, letter):
    days = (date.fromisoformat(f"2027-{day}") - date(1970, 1, 1)).days
    assert code_of_the_day(days).season == letter


@pytest.mark.parametrize(
    "text",
    [
        "H1-0KUP3YT",
        "h10kup3yt",
        " h1 - 0Kup3yT\n",
        '"A B" (C) on ByteFall // song code H1-0KUP3YT',
        "H1-0KUP3YT enjoy",
        "try h10kup3yt, it's good!",
        "a1ternate to (H1-0KUP3YT) b2business",
        "https://d1-example.org/bytefall.html#song/H1-0KUP3YT lol",
    ],
)
def test_a_code_is_read_in_any_case_with_or_without_its_dash(text):
    assert read_code(text) == SongCode("H", 1, "0KUP3YT")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "looks like"),
        ("H0-0KUP3YT", "looks like"),
        ("H1-0KUP3YTT", "looks like"),
        ("H1-0KUP3Y", "looks like"),
        ("H1-0KUP3Y\N{ARABIC-INDIC DIGIT THREE}", "looks like"),
        ("SONG CODE " * 10_000 + "H1-0KUP3YT", "looks like"),
        ("Z1-0KUP3YT", "starts with one of"),
        ("H2-0KUP3YT", "update"),
        ("Z120KUP3YT", "update"),
    ],
    ids=lambda text: text[:12],
)
def test_anything_else_is_refused_with_its_reason(text, fault):
    with pytest.raises(BadInput, match=fault):
        read_code(text)
