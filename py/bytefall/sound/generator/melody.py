"""A hook: two bars that are said, answered, said again and brought home."""

from typing import Final, NamedTuple

from bytefall.kit.rng import Rng
from bytefall.sound.generator.chords import semitones
from bytefall.sound.notation import name_of
from bytefall.sound.scales import Key

# What one beat may hold, as note values. _ ties to the note before, and r rests.
_BEATS: Final = {
    "long": ("4", "4", "_4", "_4", "_4", "_8 8"),
    "plain": ("4", "4", "4", "8 8", "_4"),
    "flowing": ("4", "8 8", "8 8", "_8 8", "_4"),
    "lazy": ("4", "8 8", "r8 8", "_8 16 16", "_4", "r4"),
    "syncopated": ("8 8", "8. 16", "_8 8", "r8 8", "8 r8", "4"),
    "dotted": ("4", "8. 16", "8. 16", "4", "_4"),
    "busy": ("8 8", "8 16 16", "16 16 8", "8 8", "4", "16 16 16 16"),
    "jig": ("8 8 8", "8 8 8", "4 8", "4."),
    "lilting": ("4 8", "4.", "8 8 8", "_4 8"),
}
_REACH: Final = 4  # degrees either side of the middle

Rhythm = list[list[str]]  # the beats of each bar


class Singer(NamedTuple):
    key: Key
    tonic: int  # its MIDI number
    middle: int  # the degree around which the tune moves
    beats: int  # in a bar
    manner: str


def hook(singer: Singer, chords: list[int], rng: Rng) -> str:
    """Eight bars over `chords`, whose fifth and sixth repeat the first two."""
    beat = "4." if singer.manner in ("jig", "lilting") else "4"
    hold = f"_{beat}"
    opening = _bar(singer, singer.beats, rng)
    half = (singer.beats + 1) // 2
    tail = _bar(singer, half, rng) + [beat, hold][: singer.beats - half]
    close = [beat, *[hold] * (singer.beats - 1)]
    breath = [*close[:-1], f"r{beat}"]

    walk = _Walk(singer, rng)
    said = walk.sing([opening, tail], chords[:2])
    after_saying = walk.degree
    answer = walk.sing([opening, breath], chords[2:4])
    walk.degree = after_saying
    home = walk.sing([opening], chords[6:7])
    return " | ".join([*said, *answer, *said, *home, *walk.sing([close], [0], homing=True)])


def _bar(singer: Singer, beats: int, rng: Rng) -> list[str]:
    """It starts with a note, and never ties one to a rest."""
    bar: list[str] = []
    for _ in range(beats):
        may_tie = bool(bar) and not bar[-1].split()[-1].startswith("r")
        barred = "" if may_tie else "_r"
        bar.append(rng.choice([beat for beat in _BEATS[singer.manner] if beat[0] not in barred]))
    return bar


class _Walk:
    """Lands on a note of the chord on each beat, and moves by step between."""

    def __init__(self, singer: Singer, rng: Rng) -> None:
        self._singer, self._rng = singer, rng
        self._heading = rng.choice((-1, 1))
        self.degree = singer.middle

    def sing(self, rhythm: Rhythm, chords: list[int], *, homing: bool = False) -> list[str]:
        return [
            " ".join(
                self._word(value, chord, on_beat=not place, homing=homing)
                for beat in bar
                for place, value in enumerate(beat.split())
            )
            for bar, chord in zip(rhythm, chords, strict=True)
        ]

    def _word(self, value: str, chord: int, *, on_beat: bool, homing: bool) -> str:
        if value[0] in "_r":
            return f"{value[0]}:{value[1:]}"
        if homing:
            self.degree = 7 * round(self.degree / 7)
        else:
            self._move(chord, on_beat=on_beat)
        singer = self._singer
        return f"{name_of(singer.tonic + semitones(singer.key, self.degree, chord))}:{value}"

    def _move(self, chord: int, *, on_beat: bool) -> None:
        from_middle = self.degree - self._singer.middle
        if abs(from_middle) >= _REACH:
            self._heading = -1 if from_middle > 0 else 1
        elif self._rng.chance(1, 4):
            self._heading = -self._heading
        # Now and then a note is struck again, or the tune leaps a note of the chord.
        self.degree += self._heading * (self._rng.choice((0, 1, 1, 1, 1, 2, 2)) if on_beat else 1)
        while on_beat and (self.degree - chord) % 7 not in (0, 2, 4):
            self.degree += self._heading
