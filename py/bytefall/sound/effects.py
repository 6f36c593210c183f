"""The sound effects, in A minor. They are named for the moment, so every game can use them."""

from typing import Final

from bytefall.sound.notes import Effect, Note, pitch, run

EFFECTS: Final[dict[str, Effect]] = {
    "tick": (Note(0, pitch("A5"), 35, gain=0.04),),
    "refuse": (Note(0, pitch("A2"), 90, "sawtooth", 0.1), Note(100, 98, 130, "sawtooth", 0.1)),
    "land": (Note(0, 180, 110, "triangle", 0.3, slide_to=60), Note(0, 900, 40, "noise", 0.12)),
    "clear": (*run("A4 E5 A5", 35, 130), Note(0, 4200, 150, "noise", 0.08, slide_to=1500)),
    "crack": (Note(0, 2400, 60, "noise", 0.22), Note(30, 1300, 80, "noise", 0.18)),
    "reward": run("E5 A5 C6 E6", 55, 170, "triangle", 0.16),
    "warn": (Note(0, pitch("E4"), 110, gain=0.07), Note(125, pitch("E4"), 110, gain=0.07)),
    "rise": (Note(0, 55, 260, "sawtooth", 0.14, slide_to=130), Note(150, 300, 160, "noise", 0.25)),
    "win": run("A4 C5 E5 A5 G5 A5 E6", 90, 260, "triangle", 0.16),
    "lose": (
        Note(0, pitch("A4"), 1000, "sawtooth", 0.1, slide_to=45),
        Note(350, 1800, 800, "noise", 0.16, slide_to=120),
    ),
}

# Semitones that take an effect up the pentatonic scale, one step for each link of a chain.
RISING: Final = (0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24)
