"""TronSolitare's sound effects: square waves, as from a PC's speaker."""

from typing import Final

from bytefall.sound.effects import EFFECTS
from bytefall.sound.notes import Effect, Note, pitch, run

TRON_EFFECTS: Final[dict[str, Effect]] = {
    "tick": EFFECTS["tick"],
    "refuse": EFFECTS["refuse"],
    "step": (Note(0, pitch("A2"), 18, gain=0.025),),
    "turn": (Note(0, pitch("E4"), 22, gain=0.03),),
    "appear": (Note(0, pitch("E6"), 20, gain=0.015),),
    "bonus": run("A4 E5 A5", 45, 70),
    "trap": run("D#4 A3 D#3", 60, 90, gain=0.07),
    "faster": run("A4 C5 E5 A5 C6 E6", 40, 60, gain=0.05),
    "slower": run("E5 C5 A4 E4", 60, 80, gain=0.05),
    "count": (Note(0, pitch("A4"), 110),),
    "go": (Note(0, pitch("A5"), 220),),
    "crash": (
        Note(0, 900, 220, "noise", 0.3, slide_to=200),
        Note(500, pitch("A3"), 650, gain=0.06, slide_to=40),
    ),
    "win": run("A4 C#5 E5 A5 E5 A5 C#6 E6 C#6 E6 A6 A6", 105, 150),
}
