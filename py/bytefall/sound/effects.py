"""The sound effects, in A minor. They are named for the moment, so every game can use them."""

from typing import Final

from bytefall.sound.notes import Effect, Note, pitch, run

EFFECTS: Final[dict[str, Effect]] = {
    "tick": (Note(0, pitch("A5"), 35, gain=0.04), Note(0, 3200, 16, "noise", 0.1)),
    "step": (Note(0, pitch("E5"), 22, gain=0.022),),
    "voice": (Note(0, pitch("A5"), 35, gain=0.04),),
    "dial-up": (
        *(Note(at * 90, hertz, 110, "sine", 0.08) for at, hertz in enumerate((697, 941, 770, 852))),
        *(Note(at * 90, 1336, 110, "sine", 0.08) for at in range(4)),
        Note(450, 2100, 700, "sine", 0.08),
        *(Note(700 + at * 60, (1200, 2200)[at % 2], 90, gain=0.03) for at in range(8)),
        Note(900, 1800, 900, "metal", 0.14, slide_to=2600, attack_ms=120),
    ),
    "refuse": (Note(0, pitch("A2"), 90, "sawtooth", 0.1), Note(100, 98, 130, "sawtooth", 0.1)),
    "land": (Note(0, 180, 110, "triangle", 0.3, slide_to=60), Note(0, 900, 40, "noise", 0.12)),
    "clear": (*run("A4 E5 A5", 35, 130), Note(0, 4200, 150, "noise", 0.08, slide_to=1500)),
    "crack": (Note(0, 2400, 60, "noise", 0.22), Note(30, 1300, 80, "noise", 0.18)),
    "reward": run("E5 A5 C6 E6", 55, 170, "triangle", 0.16),
    "warn": (Note(0, pitch("E4"), 110, gain=0.07), Note(125, pitch("E4"), 110, gain=0.07)),
    "rise": (Note(0, 55, 260, "sawtooth", 0.14, slide_to=130), Note(150, 300, 160, "noise", 0.25)),
    "win": run("A4 C5 E5 A5 G5 A5 E6", 90, 260, "triangle", 0.16),
    "arm": (Note(0, 220, 220, "sawtooth", 0.08, slide_to=880), Note(200, pitch("A5"), 90)),
    "zap": (Note(0, 1400, 260, "sawtooth", 0.08, slide_to=160), Note(0, 3000, 200, "noise", 0.1)),
    "blast": (Note(0, 110, 500, "triangle", 0.35, slide_to=30), Note(0, 700, 600, "noise", 0.3)),
    "buy": run("E6 A6", 70, 180, "triangle", 0.16),
    "reel": run("A4 C5 E5 " * 6, 80, 30, gain=0.04),
    "infect": run("A3 D#4 A3 D#4 A2", 70, 110, "sawtooth", 0.09),
    "tally": run("A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6", 85, 30, gain=0.04),
    "fill": (Note(0, pitch("A3"), 700, "triangle", 0.08, slide_to=pitch("A5")),),
    "lose": (
        Note(0, pitch("A4"), 1000, "sawtooth", 0.1, slide_to=45),
        Note(350, 1800, 800, "noise", 0.16, slide_to=120),
    ),
}

# Semitones that take an effect up the pentatonic scale, one step for each link of a chain.
RISING: Final = (0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24)
