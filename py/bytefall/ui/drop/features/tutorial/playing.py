"""The cards that teach the game itself, in runs that the tutorial and the lessons share."""

from typing import Final

from bytefall.career.drop.unlocks import FREE_EXPLOITS, level_for
from bytefall.games.drop.difficulty import BIT_POINTS, METER_SEGMENTS, NIBBLE, RISE_GAP, WIPE_POINTS
from bytefall.games.drop.moves import ARM
from bytefall.ui.drop.features.tutorial.step import Lesson, Step, scene
from bytefall.ui.drop.features.tutorial.targets import cells

_PAIR: Final = scene(".65....", bits=(3, 2, 7))
_ROUND_THE_LAYER: Final = (".hud-current", *cells("C1", "D1", "D2", "E1"))
_TOWER: Final = ("....4..", "....2..", "....5..", "....3..", "....2..", "...54..")
_TOWER_CELLS: Final = cells(*(f"E{row}" for row in range(1, len(_TOWER) + 2)))

WELCOME: Final = Step(
    "Hello, human! I'm BOT. This terminal is full of encrypted bits. Shall we crack a few?",
    "happy",
    scene=_PAIR,
)

LINES: Final[Lesson] = (
    Step(
        "Your CURRENT bit is a [3]. Drop it in column D to make a line of three.",
        frames=(".hud-current", *cells("B1", "C1", "D1")),
        scene=_PAIR,
        moves=("D",),
    ),
    Step(
        "Decrypted! A bit clears when its number is the length of its line.",
        "happy",
        shows_sum=True,
    ),
    Step(
        "Lines run down, too. Stack this [2] on B or C for a line of two.",
        frames=(".hud-current", *cells("B1", "B2", "C1", "C2")),
        moves=("B", "C"),
    ),
)

OFFER: Final = Step(
    "That's the trick! Clear bits, stay under the top line. Play now, or stay and meet my worm.",
    "happy",
    shows_sum=True,
    offers_play=True,
)

POINTS: Final[Lesson] = (
    Step(
        "Any bit can clear, not just the one you drop. Give that [4] a line of four.",
        frames=(".hud-current", *cells("A1", "B1", "C1", "D1", "E1")),
        scene=scene(".654...", bits=(7, 3)),
        moves=("A", "E"),
    ),
    Step(
        f"A bit pays {BIT_POINTS} plus its number, so the big ones are worth the wait.",
        "happy",
        shows_sum=True,
    ),
)

CHAINS: Final[Lesson] = (
    Step(
        "It all adds up in SCORE. BEST is your record, and has nothing to fear from a lesson.",
        frames=(".hud-score", ".hud-best"),
    ),
    Step(
        "I rigged this board myself. Plug the gap in D, and don't blink.",
        "smug",
        frames=(".hud-current", *cells("C1", "C2", "D1", "E1", "F1")),
        scene=scene("..4....", "..4.33.", bits=(3, 2)),
        moves=("D",),
    ),
    Step(
        "A chain! Each clear set off the next. The second link pays double, the third triple.",
        "surprised",
        shows_sum=True,
    ),
    Step(
        f"And every {NIBBLE.bits} bits in one chain make a NIBBLE: {NIBBLE.points} more. Tasty.",
        "happy",
        shows_sum=True,
    ),
    Step(
        "CHAIN counts the links of your last drop. Three! I'm a little proud.",
        "happy",
        (".hud-chain",),
    ),
    Step(
        f"Each link lights one of the {METER_SEGMENTS} bars of the CHAIN METER."
        " A drop that clears nothing drains it.",
        frames=(".meter",),
    ),
)

LAYERS: Final[Lesson] = (
    Step(
        "This is a layer, with a bit locked inside. It counts in a line, but it never matches.",
        frames=cells("D1"),
        scene=scene("...=...", bits=(2, 2, 7), reveals=(5,), meter=3),
    ),
    Step(
        "Clear a bit right next to a layer to peel it. Beside it or on top: you choose.",
        frames=_ROUND_THE_LAYER,
        moves=("C", "D", "E"),
    ),
    Step(
        "Cracked! One more should do it.",
        "happy",
        frames=_ROUND_THE_LAYER,
        moves=("C", "D", "E"),
        shows_sum=True,
    ),
    Step("Open! There was a [5] in there all along.", "surprised", cells("D1"), shows_sum=True),
    Step(
        "And a full CHAIN METER earns an exploit! Let's save it for an emergency.",
        "smug",
        frames=("#exploit",),
    ),
)

THE_LINE: Final[Lesson] = (
    Step(
        f"Every {RISE_GAP} drops, a row of layers rises from below. ENCRYPT IN counts down.",
        frames=(".hud-rise",),
        scene=scene(*_TOWER, bits=(7, 4), rise_in=1, earned="WORM VIRUS"),
    ),
    Step(
        "One drop to go, and I don't like that tower. Stay well away.", "worried", moves=("A", "B")
    ),
    Step(
        "Eep. Anything left above the top line gets you traced, and that's game over.",
        "worried",
        frames=(".top-line", _TOWER_CELLS[-1]),
    ),
)

WORM: Final[Lesson] = (
    Step("I call this an emergency. Tap the exploit to arm it.", "smug", moves=(ARM,)),
    Step(
        "Meet my WORM VIRUS. It drops in place of a bit, and it's hungry. Feed it column E.",
        "smug",
        frames=_TOWER_CELLS,
        moves=("E",),
    ),
    Step(
        f"Good worm! Layers and all, at {WIPE_POINTS} points a block."
        f" Your first exploit comes at Lv {level_for('exploit', FREE_EXPLOITS[0])}.",
        "happy",
        shows_sum=True,
    ),
)

KIT: Final = Step(
    "Bits also earn KEYS, to spend in the STORE. Pack what you buy here.",
    frames=(".kit",),
    on_menu=True,
)

FAREWELL: Final = Step(
    "That's all! If you miss me, there are more lessons in RULES. Happy cracking, human.",
    "happy",
    frames=("#open-rules",),
    on_menu=True,
)
