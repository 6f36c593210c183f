"""Turns a song into a score: every note by its beat, as `audio/deck.js` plays it."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from bytefall.kit.work import Work
from bytefall.sound.instruments import INSTRUMENTS
from bytefall.sound.notation import (
    QUARTER,
    Chord,
    Harmony,
    Stroke,
    midi,
    read_harmony,
    read_line,
    ticks_of,
)
from bytefall.sound.song import Part, Section, Song

HEIGHTS: Final = 4
REPEAT_SIGN: Final = "|:"

_OFF_BEAT: Final = 0.85  # the strength of a note between beats
_KEYBOARD_MIDDLE: Final = midi("E4")
_KEYBOARD_REACH: Final = 20  # semitones from the middle to either side

Score = dict[str, Any]


class Played(NamedTuple):
    offset: float  # into its beat
    beats: float
    channel: int
    pitch: int
    strength: float
    pan: float
    slide: int  # semitones from which it glides in


class Meter(NamedTuple):
    beats: int
    beat_ticks: int

    @property
    def bar_ticks(self) -> int:
        return self.beats * self.beat_ticks


def read_meter(signature: str) -> Meter:
    count, value = map(int, signature.split("/"))
    return Meter(count // 3, QUARTER * 3 // 2) if value == 8 else Meter(count, QUARTER)


def arrange(song: Song) -> Work[Score]:
    meter = read_meter(song.meter)
    sections = {}
    for name, section in song.sections.items():
        harmony = read_harmony(section.chords, meter.bar_ticks)
        beats: list[list[Played]] = [[] for _ in range(len(harmony.bars) * meter.beats)]
        for channel, part in enumerate(song.parts):
            strokes = strokes_of(song, section, part, harmony)
            for beat, note in _perform(song, song.parts[part], channel, strokes):
                beats[beat].append(note)
            yield
        sections[name] = {"feel": section.feel, "beats": beats}
    opening, _, loop = song.form.rpartition(REPEAT_SIGN)
    return {
        "tempos": (song.tempo, song.top_tempo or song.tempo),
        "beats_per_bar": meter.beats,
        "channels": [_channel(name, part, song.db) for name, part in song.parts.items()],
        "sections": sections,
        "form": opening.split() + loop.split(),
        "loop_from": len(opening.split()),
        "echo": song.echo,
        "room_seconds": song.room_seconds,
    }


def strokes_of(song: Song, section: Section, name: str, harmony: Harmony) -> list[Stroke]:
    """What one part plays in one section, at its sounding pitch."""
    part, line = song.parts[name], section.line_of(name, song.parts)
    if not line:
        return []
    own_line = name in section.lines
    strokes = read_line(line, harmony, midi(part.low), "" if own_line else part.fill)
    if part.harmony and not own_line:
        strokes = [_harmonised(stroke, harmony.at(stroke.tick)) for stroke in strokes]
    if shift := part.shift + section.transpose:
        strokes = [
            stroke._replace(pitches=tuple(pitch + shift for pitch in stroke.pitches))
            for stroke in strokes
        ]
    return strokes


def _harmonised(stroke: Stroke, chord: Chord) -> Stroke:
    a_third_down = stroke.pitches[0] - 3
    pitch = next(pitch for pitch in range(a_third_down, 0, -1) if chord.has(pitch))
    return stroke._replace(pitches=(pitch,))


def _perform(
    song: Song, part: Part, channel: int, strokes: list[Stroke]
) -> Iterator[tuple[int, Played]]:
    instrument = INSTRUMENTS[part.instrument]
    beat_ticks = read_meter(song.meter).beat_ticks
    pans = part.pan if isinstance(part.pan, tuple) else (part.pan,)
    pitched = instrument.pitched
    last_end, last_pitch = -1, 0
    for count, (tick, ticks, pitches, strength) in enumerate(strokes):
        start, end = _swung(tick, song), _swung(tick + ticks, song)
        beat = tick // beat_ticks
        beats = round((end - start) * part.gate / beat_ticks, 3)
        pitches = pitches if pitched else pitches[:1]
        # A chord is as loud as a single note.
        strength *= (_OFF_BEAT if tick % beat_ticks else 1) / len(pitches) ** 0.5
        slide = last_pitch - pitches[0] if instrument.glides and tick == last_end else 0
        last_end, last_pitch = tick + ticks, pitches[0]
        for string, pitch in enumerate(pitches):
            offset = round((start + string * part.strum) / beat_ticks - beat, 3)
            pan = _key_position(pitch) if part.keyboard else pans[count % len(pans)]
            yield beat, Played(offset, beats, channel, pitch, round(strength, 2), pan, slide)


def _swung(tick: int, song: Song) -> float:
    if not song.swing:
        return tick
    value, share = song.swing
    unit = ticks_of(value)
    within = tick % (2 * unit)
    return tick + min(within, 2 * unit - within) * (2 * share - 1)


def _key_position(pitch: int) -> float:
    """In a few steps, since notes in one place share a panner."""
    return max(-4, min(4, round(5 * (pitch - _KEYBOARD_MIDDLE) / _KEYBOARD_REACH))) / 5


def _channel(name: str, part: Part, song_db: float) -> dict[str, Any]:
    instrument = INSTRUMENTS[part.instrument]
    gain = round(10 ** ((instrument.db + part.db + song_db) / 20), 5)
    return {
        "name": name,
        "voices": [voice._asdict() for voice in instrument.voices],
        "gains": [gain if height >= part.layer else 0 for height in range(HEIGHTS)],
        "echo": part.echo,
        "room": part.room,
        "drive": instrument.drive,
        "drifts": part.drifts,
        "drum": instrument.drum,
    }
