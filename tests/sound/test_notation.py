import pytest

from bytefall.kit.work import finish
from bytefall.sound.notation import QUARTER, midi, name_of, read_harmony, read_line
from bytefall.sound.score import arrange
from bytefall.sound.song import Part, Song, section


def written(line, chords="C", low="C4", fill=""):
    """Each stroke as its beat, its length in beats and its notes."""
    strokes = read_line(line, read_harmony(chords, 4 * QUARTER), midi(low), fill)
    return [
        (tick / QUARTER, ticks / QUARTER, " ".join(map(name_of, pitches)))
        for tick, ticks, pitches, _ in strokes
    ]


def score_of(parts, chords="C", **more):
    return finish(arrange(Song("", "", "C major", 120, parts, {"A": section(chords)}, "A", **more)))


def test_a_length_holds_until_the_next_and_a_tie_crosses_the_bar_line():
    assert written("A4:4. Bb4:8 r C5 E5+G5:4 | _:2 F#5:2", "C | C") == [
        (0, 1.5, "A4"),
        (1.5, 0.5, "Bb4"),
        (2.5, 0.5, "C5"),
        (3, 3, "E5 G5"),
        (6, 2, "F#5"),
    ]


def test_a_figure_follows_the_chords_and_leads_into_the_next():
    assert written("1-3<", "Am | F", "A2") == [
        *[(0, 2, "A2"), (2, 1, "C3"), (3, 1, "E3")],
        *[(4, 2, "F3"), (6, 1, "A3"), (7, 1, "Ab2")],
    ]


def test_chords_are_voiced_within_an_octave_and_a_fill_takes_the_last_bar():
    assert written("x", "C | Dm9", "G3", fill="x.p.") == [
        (0, 4, "G3 C4 E4"),
        (4, 1, "A3 C4 E4 F4"),
        (6, 1, "D4 A4"),
    ]


@pytest.mark.parametrize(
    ("line", "fault"),
    [("A4:2 B4:4", "bar 1 does not add up"), ("xxxxx", "cannot share"), ("x|x", "do not fit")],
)
def test_a_slip_of_the_pen_is_caught(line, fault):
    with pytest.raises(ValueError, match=fault):
        written(line)


def test_swing_delays_the_second_of_each_pair():
    score = score_of({"hats": Part("hat", "xxxx xxxx")}, swing=("8", 0.66))
    assert [note.offset for note in score["sections"]["A"]["beats"][2]] == [0, 0.66]


def test_a_harmony_part_takes_the_chord_tone_below_and_joins_at_its_layer():
    second = Part("flute", doubles="lead", harmony=True, layer=2)
    score = score_of({"lead": Part("flute", "E5:2 C5"), "second": second})
    notes = [note for beat in score["sections"]["A"]["beats"] for note in beat if note.channel]
    assert [name_of(note.pitch) for note in notes] == ["C5", "G4"]
    assert [gain > 0 for gain in score["channels"][1]["gains"]] == [False, False, True, True]
