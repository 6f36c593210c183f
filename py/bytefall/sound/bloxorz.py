"""Bloxorz's sound effects: iron on stone."""

from typing import Final

from bytefall.sound.effects import EFFECTS
from bytefall.sound.notes import Effect, Note, run

BLOXORZ_EFFECTS: Final[dict[str, Effect]] = {
    "tick": (Note(0, 520, 40, "triangle", 0.08),),
    "refuse": EFFECTS["refuse"],
    "thud": (Note(0, 150, 130, "sine", 0.4, slide_to=55), Note(0, 700, 55, "noise", 0.2)),
    "switch": (Note(0, 2600, 25, "noise", 0.25), Note(45, 1700, 35, "noise", 0.2)),
    "bridge-opens": (Note(40, 130, 190, "triangle", 0.18, slide_to=260),),
    "bridge-closes": (Note(40, 260, 190, "triangle", 0.18, slide_to=110),),
    "crumble": (*EFFECTS["crack"], Note(90, 700, 240, "noise", 0.16, slide_to=250)),
    "split": run("A4 E5 B5", 55, 170, "sine", 0.16),
    "rejoin": run("B5 E5 A4", 40, 150, "sine", 0.16),
    "swap": (Note(0, 660, 70, "sine", 0.12, slide_to=880),),
    "fall": (Note(0, 420, 650, "sine", 0.16, slide_to=70),),
    "win": run("C4 G4 C5 E5 G5", 85, 420, "triangle", 0.16),
    "ending": run("C4 E4 G4 C5 G4 C5 E5 G5 E5 G5 C6", 130, 600, "triangle", 0.15),
}
