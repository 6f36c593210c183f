"""Reads music written as text. Bars are parted by `|`, and each must add up.

A melody names its notes, and the length of each as a note value, which holds until the next:

    A4:4 C5:8 E5 r:4 G5:8t F#5 E5 | _:2. A4+E5:4        r rests, _ ties, + stacks

A figure is played on whatever the chord is. Its signs share the bar evenly; spaces are for the eye:

    1 3 5 7 8 9   the chord's tones         t w f   its tenth, twelfth and fifteenth
    v             the fifth below           <       a semitone under the next chord's root
    x X o         the chord, or a drum: plain, accented, soft
    p m           a power chord: open, muted
    - .           hold, rest

Chords share their bar evenly too: `Am | F G7 | Bbmaj7`.
"""

from typing import Final, NamedTuple

QUARTER: Final = 96  # ticks

_LETTERS: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES: Final = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "aug": (0, 4, 8),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
    "maj9": (0, 4, 7, 11, 14),
}
_SPELLING: Final = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
_STRENGTHS: Final = {"X": 1.25, "o": 0.5, "m": 0.45}


class Chord(NamedTuple):
    root: int  # semitones above C
    tones: tuple[int, ...]  # semitones above the root

    def has(self, pitch: int) -> bool:
        return any((pitch - self.root - tone) % 12 == 0 for tone in self.tones)


class Harmony(NamedTuple):
    """A section's chords. It goes round, so the chord after the last is the first."""

    bars: tuple[tuple[Chord, ...], ...]
    bar_ticks: int

    def at(self, tick: int) -> Chord:
        bar, within = divmod(tick, self.bar_ticks)
        chords = self.bars[bar % len(self.bars)]
        return chords[within * len(chords) // self.bar_ticks]


class Stroke(NamedTuple):
    tick: int
    ticks: int
    pitches: tuple[int, ...]  # MIDI numbers
    strength: float = 1.0


def midi(name: str) -> int:
    """The MIDI number of a note such as A4, F#5 or Bb2."""
    return _semitones(name[:-1]) + 12 * (int(name[-1]) + 1)


def letter_of(pitch: int) -> str:
    return _SPELLING[pitch % 12]


def name_of(pitch: int) -> str:
    return f"{letter_of(pitch)}{pitch // 12 - 1}"


def read_chord(symbol: str) -> Chord:
    split = 2 if symbol[1:2] in ("#", "b") else 1
    return Chord(_semitones(symbol[:split]) % 12, QUALITIES[symbol[split:]])


def read_harmony(text: str, bar_ticks: int) -> Harmony:
    bars = tuple(tuple(map(read_chord, bar.split())) for bar in text.split("|"))
    return Harmony(bars, bar_ticks)


def ticks_of(value: str) -> int:
    """The length of a note value: 4 is a quarter, 4. a dotted one, 4t one of a triplet."""
    plain = 4 * QUARTER // int(value.rstrip(".t"))
    return {".": plain * 3 // 2, "t": plain * 2 // 3}.get(value[-1], plain)


def read_line(text: str, harmony: Harmony, low: int, last_bar: str = "") -> list[Stroke]:
    """A melody or a figure, repeated to fill the section. Chords are voiced from `low` up."""
    written = text.split("|")
    repeats, left_over = divmod(len(harmony.bars), len(written))
    if left_over:
        raise ValueError(f"{len(written)} bars do not fit into {len(harmony.bars)}: {text}")
    bars = written * repeats
    bars[-1] = last_bar or bars[-1]
    return (
        _read_melody(bars, harmony.bar_ticks) if ":" in text else _read_figure(bars, harmony, low)
    )


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _read_melody(bars: list[str], bar_ticks: int) -> list[Stroke]:
    strokes: list[Stroke] = []
    tick, length = 0, QUARTER
    for number, bar in enumerate(bars, start=1):
        for word in bar.split():
            notes, _, value = word.partition(":")
            length = ticks_of(value) if value else length
            if notes == "_":
                _hold(strokes, length)
            elif notes != "r":
                strokes.append(Stroke(tick, length, tuple(map(midi, notes.split("+")))))
            tick += length
        if tick != number * bar_ticks:
            raise ValueError(f"bar {number} does not add up: {bar.strip()}")
    return strokes


def _read_figure(bars: list[str], harmony: Harmony, low: int) -> list[Stroke]:
    strokes: list[Stroke] = []
    tick = 0
    for bar in bars:
        signs = "".join(bar.split())
        step, left_over = divmod(harmony.bar_ticks, len(signs))
        if left_over:
            raise ValueError(f"{len(signs)} signs cannot share a bar: {bar.strip()}")
        for sign in signs:
            if sign == "-":
                _hold(strokes, step)
            elif sign != ".":
                chord = harmony.at(tick + step if sign == "<" else tick)
                strength = _STRENGTHS.get(sign, 1.0)
                strokes.append(Stroke(tick, step, _pitches(sign, chord, low), strength))
            tick += step
    return strokes


def _hold(strokes: list[Stroke], ticks: int) -> None:
    tick, so_far, pitches, strength = strokes[-1]
    strokes[-1] = Stroke(tick, so_far + ticks, pitches, strength)


def _pitches(sign: str, chord: Chord, low: int) -> tuple[int, ...]:
    root = low + (chord.root - low) % 12
    if sign in "xXo":
        # Folded into one octave, chords move by small steps. A ninth leaves its root to the bass.
        tones = chord.tones[-4:]
        return tuple(sorted(low + (root + tone - low) % 12 for tone in tones))
    _, third, fifth, seventh, *_ = (*chord.tones, 12)
    if sign in "pm":
        return root, root + fifth
    above = {"1": 0, "3": third, "5": fifth, "7": seventh, "8": 12, "9": 14, "<": -1}
    further = {"t": third + 12, "w": fifth + 12, "f": 24, "v": fifth - 12}
    return (root + (above[sign] if sign in above else further[sign]),)
