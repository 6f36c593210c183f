"""What an instrument is made of. Times are in seconds."""

from typing import Literal, NamedTuple

from bytefall.sound.notes import Wave

NOISES = ("noise", "metal", "crackle")


class Envelope(NamedTuple):
    attack: float = 0.005
    decay: float = 0.3
    sustain: float = 1.0
    release: float = 0.08  # 0 lets it ring until it has decayed, however short the note


class Filter(NamedTuple):
    kind: Literal["lowpass", "highpass", "bandpass"]
    hertz: float
    q: float = 1
    sweep_from: float = 0
    seconds: float = 0  # of the sweep; 0 is the whole note


class Voice(NamedTuple):
    wave: Wave | Literal["crackle"] | tuple[float, ...]  # or the strengths of its harmonics
    envelope: Envelope = Envelope()
    filter: Filter | None = None
    gain: float = 1
    ratio: float = 1  # to the note's frequency
    hertz: float = 0  # in place of the note's
    cents: float = 0
    pan: float = 0  # from where the note is placed
    delay: float = 0
    bend: tuple[float, float] | None = None  # from so many semitones away, over so long
    vibrato: tuple[float, float] | None = None  # cents and hertz
    ring: tuple[float, float, float] | None = None  # frequency modulation: ratio, depth and decay


class Instrument(NamedTuple):
    db: float  # makes it as loud as every other; `python -m bench.sound instruments` checks it
    voices: tuple[Voice, ...]
    drive: float = 0
    glides: bool = False  # between notes that touch
    drum: str = ""  # kick, snare or hat, for whoever dances to it

    @property
    def pitched(self) -> bool:
        return any(not voice.hertz and voice.wave not in NOISES for voice in self.voices)


def made_of(
    db: float, *voices: Voice, drive: float = 0, glides: bool = False, drum: str = ""
) -> Instrument:
    return Instrument(db, voices, drive, glides, drum)


def struck(decay: float, attack: float = 0.002) -> Envelope:
    return Envelope(attack, decay, 0, 0)


def damped(decay: float, release: float = 0.15) -> Envelope:
    """Dies away by itself, or sooner when the note ends."""
    return Envelope(0.003, decay, 0, release)


def swell(attack: float, release: float) -> Envelope:
    return Envelope(attack, release=release)


def low(hertz: float, q: float = 1, sweep_from: float = 0, seconds: float = 0) -> Filter:
    return Filter("lowpass", hertz, q, sweep_from, seconds)


def high(hertz: float) -> Filter:
    return Filter("highpass", hertz)


def band(hertz: float, q: float = 1, sweep_from: float = 0, seconds: float = 0) -> Filter:
    return Filter("bandpass", hertz, q, sweep_from, seconds)


def pair(voice: Voice, cents: float, width: float = 0, delay: float = 0) -> tuple[Voice, Voice]:
    """Two of a voice, out of tune with each other and to either side."""
    left = voice._replace(cents=-cents, pan=-width)
    return left, voice._replace(cents=cents, pan=width, delay=delay)
