"""HANDSHAKE: a handheld console's four channels, in the key of the track."""

from typing import Final

from bytefall.sound.effect_sets.kit import EffectSet, taps
from bytefall.sound.notes import Note, pitch, run

HANDSHAKE: Final = EffectSet(
    "HANDSHAKE",
    "A handheld console's blips and crunches.",
    "C minor",
    "pulse",
    {
        "tick": run("G5 C6", 18, 30, "pulse", 0.05),
        "step": run("C5", 0, 25, "thin pulse", 0.04),
        "refuse": run("C2 C2", 110, 170, "pulse", 0.16),
        "land": (Note(0, pitch("G3"), 130, "triangle", 0.32, slide_to=pitch("C2")),),
        "clear": (
            Note(0, 3600, 190, "metal", 0.14, slide_to=1200),
            *run("C5 C6", 45, 170, "pulse", 0.08),
        ),
        "crack": taps(Note(0, 1900, 90, "metal", 0.24, slide_to=700), 0, 45),
        "reward": run("C5 Eb5 G5 C6 Eb6 G6", 42, 150, "pulse", 0.08),
        "warn": run("G6 D6 G6 D6", 95, 150, "square", 0.05),
        "rise": (
            Note(0, 300, 380, "metal", 0.3, slide_to=1400),
            *run("C3 G3 C4", 70, 150, "pulse", 0.1),
        ),
        "win": (
            *run("G4 C5 Eb5 G5 Ab5 Bb5", 80, 150, "pulse", 0.08),
            Note(480, pitch("C6"), 800, "pulse", 0.08),
        ),
        "buy": run("G5 C6", 70, 300, "thin pulse", 0.09),
        "blast": (
            Note(0, 1500, 800, "metal", 0.35, slide_to=90),
            Note(0, 130, 400, "triangle", 0.3, slide_to=33),
        ),
        "lose": run("G5 F5 Eb5 D5 C5 G4 Eb4 C4", 115, 280, "pulse", 0.08),
    },
    opens_with="HANDSHAKE",
)
