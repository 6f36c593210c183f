"""The unit of synthesised sound, as the glue plays it."""

from typing import Literal, NamedTuple

Wave = Literal["sine", "square", "triangle", "sawtooth", "pulse", "thin pulse", "noise", "metal"]

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Note(NamedTuple):
    at_ms: int
    hertz: float  # for noise, the middle of its band
    ms: int
    wave: Wave = "square"
    gain: float = 0.06
    slide_to: float = 0  # the pitch at the end, or 0 to hold it
    attack_ms: int = 4


Effect = tuple[Note, ...]


def pitch(name: str) -> float:
    """The frequency of a note such as A4 or F#5."""
    semitones = _SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) - 4)
    return round(440 * 2 ** (semitones / 12), 2)


def run(names: str, every_ms: int, ms: int, wave: Wave = "square", gain: float = 0.06) -> Effect:
    """Notes one after another, from names separated by spaces."""
    notes = enumerate(names.split())
    return tuple(Note(at * every_ms, pitch(name), ms, wave, gain) for at, name in notes)
