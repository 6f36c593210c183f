from functools import cache
from itertools import combinations, pairwise

import pytest

from bytefall.kit.work import finish
from bytefall.sound.scales import read_key
from bytefall.sound.score import arrange
from bytefall.sound.tracks import COMPOSED

LEFT, RIGHT, BOTH = {-1}, {1}, {-1, 1}
PLACES = {
    "BYTEFALL THEME": {"pad": BOTH, "arp": BOTH, "hats": RIGHT, "tension": LEFT},
    "SLEEP MODE": {"guitars": BOTH, "pad": BOTH, "arp": BOTH, "hats": RIGHT, "alarm": LEFT},
    "BRUTE FORCE": {"arp": BOTH, "hats": RIGHT, "octave": LEFT, "duet": RIGHT, "battery": LEFT},
    "DEEP WEB": {"drone": BOTH, "bleeps": BOTH, "hats": RIGHT, "shaker": LEFT, "stabs": LEFT},
    "ZERO DAY": {"pad": BOTH, "hats": RIGHT, "stab": BOTH, "siren": BOTH},
    "SYSTEM RESTORE": {"vinyl": BOTH, "flute": RIGHT, "stutter": BOTH, "left_hand": LEFT},
    "NIGHT DRIVE": {"arp": BOTH, "hats": RIGHT, "tambourine": LEFT, "toms": BOTH, "choir": BOTH},
    "STANDBY MODE": {"guitar": LEFT, "second_sax": RIGHT, "guiro": RIGHT, "tambourine": LEFT},
    "CORE DUMP": {"guitars": BOTH, "ride": RIGHT, "china": LEFT, "third": LEFT, "sweeps": BOTH},
    "HANDSHAKE": {"pulse_two": LEFT, "hats": RIGHT, "chords": RIGHT, "alarm": BOTH},
}


@cache
def notes_of(title):
    """By part: each note, with its channel."""
    score = finish(arrange(COMPOSED[title]))
    parts = {channel["name"]: [] for channel in score["channels"]}
    for name in score["form"]:
        for note in (note for beat in score["sections"][name]["beats"] for note in beat):
            channel = score["channels"][note.channel]
            parts[channel["name"]].append((note, channel))
    return parts


def sides(title, part):
    pans = {
        note.pan + voice["pan"]
        for note, channel in notes_of(title)[part]
        for voice in channel["voices"]
    }
    return {1 if pan > 0 else -1 for pan in pans if pan}


def tune(title):
    lead = next(iter(notes_of(title).values()))
    return [note.pitch for note, _ in lead]


@pytest.mark.parametrize("title", COMPOSED)
def test_every_part_and_section_is_heard_and_every_layer_adds_something(title):
    song = COMPOSED[title]
    assert all(notes_of(title).values())
    assert set(song.form.replace("|:", "").split()) == set(song.sections)
    assert {part.layer for part in song.parts.values()} == {0, 1, 2, 3}
    for section in song.sections.values():
        assert {*section.lines, *section.only, *section.without} <= set(song.parts)


@pytest.mark.parametrize("title", COMPOSED)
def test_the_tune_is_mostly_in_its_key(title):
    key, pitches = read_key(COMPOSED[title].key), tune(title)
    assert sum(map(key.has, pitches)) >= 0.75 * len(pitches)


def test_no_two_tracks_share_a_key_or_a_run_of_ten_notes():
    def runs(title):
        steps = [after - before for before, after in pairwise(tune(title))]
        return {tuple(steps[at : at + 9]) for at in range(len(steps) - 8)}

    assert len({song.key for song in COMPOSED.values()}) == len(COMPOSED) == 15
    assert not [pair for pair in combinations(COMPOSED, 2) if runs(pair[0]) & runs(pair[1])]


@pytest.mark.parametrize("title", PLACES)
def test_parts_sit_on_their_sides(title):
    assert {part: sides(title, part) for part in PLACES[title]} == PLACES[title]


@pytest.mark.parametrize("title", COMPOSED)
def test_the_lead_the_bass_and_the_drums_are_in_the_middle(title):
    parts = COMPOSED[title].parts
    assert not any(parts[name].pan for name in ("lead", "bass", "kick", "snare") if name in parts)


def test_core_dump_tells_its_feel():
    feels = {section.feel for section in COMPOSED["CORE DUMP"].sections.values()}
    assert feels == {"gallop", "blast", "half-time"}
