"""BOT's face: a small monitor, whose eyes and mouth are strokes on a 48 by 48 grid."""

from typing import Final, NamedTuple

from bytefall.ui.common.nodes import Node, h
from bytefall.ui.drop.tutorial.step import Mood


class Manner(NamedTuple):
    eyes: str
    mouth: str
    semitones: int  # of the voice


MANNERS: Final[dict[Mood, Manner]] = {
    "calm": Manner("M17 21v5M31 21v5", "M20 32q4 3 8 0", -10),
    "happy": Manner("M13 25l4-4 4 4M27 25l4-4 4 4", "M18 30h12q-1 6-6 6t-6-6z", -5),
    "amazed": Manner("M14 20h6v6h-6zM28 20h6v6h-6z", "M22 31h4v5h-4z", -3),
    "worried": Manner("M13 20l7-2M35 20l-7-2M17 25v2M31 25v2", "M16 35l4-2 4 2 4-2 4 2", -8),
    "devious": Manner("M13 19l8 4M35 19l-8 4M17 23v3M31 23v3", "M16 32q10 7 17-2", -17),
    "unimpressed": Manner("M12 24h8M28 24h8", "M19 34h10", -19),
}


def face(mood: Mood) -> Node:
    manner = MANNERS[mood]
    return h(
        "svg.bot",
        h("path.shell", d="M24 12V6M2 23v8M46 23v8M17 46h14"),
        h("circle.lamp", cx=24, cy=4, r=2.5),
        h("rect.shell", x=5, y=12, width=38, height=30, rx=7),
        h("path.eyes", d=manner.eyes),
        h("path.mouth", d=manner.mouth),
        viewBox="0 0 48 48",
        aria_hidden=True,
        data_mood=mood,
    )
