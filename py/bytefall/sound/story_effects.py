"""STORY's terminal, typewriter and telephone. They are the same in every set of effects."""

from typing import Final

from bytefall.sound.notes import Effect, Note, pitch, run

STORY_EFFECTS: Final[dict[str, Effect]] = {
    "terminal-key": (Note(0, 2600, 18, "noise", 0.12), Note(0, 310, 22, "triangle", 0.07)),
    "terminal-knock": (Note(0, 700, 35, "noise", 0.14), Note(0, 150, 40, "triangle", 0.12)),
    "terminal-enter": (Note(0, 500, 70, "noise", 0.2), Note(0, 120, 120, "triangle", 0.2, 60)),
    "typebar": (Note(0, 3400, 16, "noise", 0.09), Note(4, 900, 22, "noise", 0.06)),
    "carriage": (Note(0, 700, 150, "noise", 0.09, 2200), Note(150, 180, 50, "triangle", 0.14)),
    "bell": (Note(0, 2093, 900, "sine", 0.09), Note(0, 5230, 350, "sine", 0.03)),
    "chime": run("E6 B5", 90, 260, "sine", 0.11),
    "sent": (Note(0, pitch("A5"), 110, "sine", 0.09, pitch("E6")),),
    "ring": tuple(
        Note(at_ms, hertz, 400, "sine", 0.07) for at_ms in (0, 600) for hertz in (400, 450)
    ),
    "murmur": (Note(0, 170, 130, "triangle", 0.1, 140, 25), Note(0, 900, 110, "noise", 0.02)),
    "hang-up": (
        Note(0, 1200, 30, "noise", 0.2),
        *(Note(at_ms, 425, 170, "sine", 0.06) for at_ms in (250, 550, 850)),
    ),
}
