"""The stock of progressions, and the chords that they make in a key."""

from typing import Final

from bytefall.kit.rng import Rng
from bytefall.sound.notation import QUALITIES, letter_of
from bytefall.sound.scales import Key

# Degrees of the scale, from 1. Each mode's diminished chord is left out.
_PROGRESSIONS: Final = {
    "major": "1564 1645 1415 1625 4156 6415 1345 2516 1465 4536",
    "minor": "1637 1767 1465 1647 1375 6715 1415 4165 1765",
    "harmonic minor": "1415 1645 1465 1655 4165 1545",
    "dorian": "1414 1734 1274 1374 1724 3417",
    "phrygian": "1212 1272 1632 1427 1767",
    "lydian": "1212 1252 1327 1625 1272",
    "mixolydian": "1741 1747 1574 1427 1674",
}
# The chords that lead home.
_CADENCES: Final = {
    "major": "554",
    "minor": "557",
    "harmonic minor": "5",
    "dorian": "475",
    "phrygian": "27",
    "lydian": "25",
    "mixolydian": "74",
}
_NAMES: Final = {tones: name for name, tones in QUALITIES.items()}
_DOMINANT: Final = 4


def progressions(mode: str, rng: Rng) -> list[list[int]]:
    """All of a mode's, shuffled, as degrees from 0. Each is eight bars that end at home."""
    return [
        [int(degree) - 1 for degree in f"{four}{four[:2]}{rng.choice(_CADENCES[mode])}1"]
        for four in rng.shuffled(_PROGRESSIONS[mode].split())
    ]


def semitones(key: Key, degree: int, chord: int) -> int:
    """Above the tonic. Under a minor key's V the seventh is raised, to make that chord major."""
    octave, step = divmod(degree, 7)
    minor_key = key.steps[2] == 3
    raised = minor_key and chord == _DOMINANT and step == 6
    return 12 * octave + (11 if raised else key.steps[step])


def symbol(key: Key, chord: int, *, seventh: bool) -> str:
    root, *others = (semitones(key, chord + above, chord) for above in (0, 2, 4, 6))
    tones = (0, *(tone - root for tone in others))
    return letter_of(key.tonic + root) + _NAMES[tones if seventh else tones[:3]]
