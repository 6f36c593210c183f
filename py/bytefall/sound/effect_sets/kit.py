"""A set of effects, and the small sounds that sets are made of."""

from collections.abc import Callable
from math import log2
from typing import Final, NamedTuple

from bytefall.sound.effects import EFFECTS
from bytefall.sound.notation import midi
from bytefall.sound.notes import Effect, Note, Wave, pitch
from bytefall.sound.scales import Key, read_key

# These are the same in every set.
SHARED: Final = frozenset(("dial-up", "voice"))

_HOME: Final = midi("A4")  # TERMINAL's tonic
_A4_HERTZ: Final = 440
# How far each wave is turned up to sound as loud as a square one.
_BOOSTS: Final = {"sine": 2.4, "triangle": 2.4, "sawtooth": 1.5}

Strike = Callable[[int, float], Effect]  # one note, given its time and its frequency


class EffectSet(NamedTuple):
    name: str
    note: str
    key: str
    wave: Wave  # for the effects that it borrows
    own: dict[str, Effect]
    opens_with: str = ""  # a track

    def effects(self) -> dict[str, Effect]:
        """One that it lacks keeps TERMINAL's shape, moved to this key and wave."""
        key = read_key(self.key)
        return {
            name: self.own.get(name) or tuple(_moved(note, key, self.wave) for note in effect)
            for name, effect in EFFECTS.items()
            if name not in SHARED
        }

    def steps(self) -> list[int]:
        """For each semitone that an effect may be raised by, the step of this key in its place."""
        return [read_key(self.key).nearest_step(semitones) for semitones in range(12)]


def _moved(note: Note, key: Key, wave: Wave) -> Note:
    if note.wave in ("noise", "metal"):
        return note
    gain = round(note.gain * _BOOSTS.get(wave, 1) / _BOOSTS.get(note.wave, 1), 3)
    slide_to = note.slide_to and _in_key(note.slide_to, key)
    return note._replace(hertz=_in_key(note.hertz, key), wave=wave, gain=gain, slide_to=slide_to)


def _in_key(hertz: float, key: Key) -> float:
    from_home = round(12 * log2(hertz / _A4_HERTZ))
    to_tonic = (key.tonic - _HOME + 6) % 12 - 6
    return round(_A4_HERTZ * 2 ** ((key.nearest_step(from_home) + to_tonic) / 12), 2)


def partials(wave: Wave, ms: int, gain: float, *overtones: tuple[float, float]) -> Strike:
    """A struck note. Each overtone is a ratio and a strength, and dies sooner if it is weaker."""

    def strike(at_ms: int, hertz: float) -> Effect:
        rings = (
            Note(at_ms, round(hertz * ratio, 2), round(ms * share**0.5), "sine", gain * share)
            for ratio, share in overtones
        )
        return (Note(at_ms, hertz, ms, wave, gain), *rings)

    return strike


def tune(strike: Strike, names: str, every_ms: int = 0, at_ms: int = 0) -> Effect:
    notes = enumerate(names.split())
    return tuple(note for at, name in notes for note in strike(at_ms + at * every_ms, pitch(name)))


def taps(note: Note, *times_ms: int) -> Effect:
    return tuple(note._replace(at_ms=at_ms) for at_ms in times_ms)


def gust(ms: int, hertz: float, slide_to: float, gain: float = 0.2, at_ms: int = 0) -> Note:
    """Noise that swells and dies: wind, a wave, a breath."""
    return Note(at_ms, hertz, ms, "noise", gain, slide_to, attack_ms=ms // 3)


def thud(hertz: float, ms: int = 130, gain: float = 0.3, at_ms: int = 0) -> Note:
    return Note(at_ms, hertz, ms, "sine", gain, slide_to=hertz * 0.45)
