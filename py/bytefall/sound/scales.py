"""Keys and their scales."""

from typing import Final, NamedTuple

from bytefall.sound.notation import midi

MODES: Final = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "harmonic minor": (0, 2, 3, 5, 7, 8, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
}


class Key(NamedTuple):
    tonic: int  # semitones above C
    steps: tuple[int, ...]

    def has(self, pitch: int) -> bool:
        return (pitch - self.tonic) % 12 in self.steps

    def nearest_step(self, semitones: int) -> int:
        """Of the scale, counted from the tonic; upwards when two are as near."""
        near = (semitones, semitones + 1, semitones - 1)
        return next(step for step in near if step % 12 in self.steps)


def read_key(name: str) -> Key:
    """From a name such as F# minor."""
    tonic, mode = name.split(" ", 1)
    return Key(midi(f"{tonic}4") % 12, MODES[mode])
