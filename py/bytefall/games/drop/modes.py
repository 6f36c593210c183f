"""The modes: which rules and features apply in each."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.names import PatchName

ModeName = Literal[
    "classic",
    "blitz",
    "zen",
    "puzzle",
    "daily-decrypt",
    "daily-blitz",
    "breach",
    "daily-puzzle",
    "vs",
    "tutorial",
    "story",
]

SET_LENGTH: Final = 100  # puzzles on each difficulty


class Mode(NamedTuple):
    label: str
    rises: bool = True
    bonus: bool = True  # NIBBLES and BYTES
    meter: bool = True
    infected_bits: bool = False  # whether the settings may switch them on
    extras: bool = False  # side slots, patch slots and the free daily exploit
    patches: tuple[PatchName, ...] = ()
    seconds: int = 0  # on the clock; 0 for no clock
    layer_points: int = 0  # for each layer that opens into a bit
    clear_points: int = 0  # for an empty board, which then wins
    ending: str = "DONE"  # how a game that is not traced is said to end
    daily: bool = False  # on NORMAL with the standard five exploits, for everyone alike
    bits: int = 0  # to drop in all; 0 for no limit, or for as many as a puzzle has
    layer_rows: int = 0  # dealt at the start
    previews: int | None = None  # upcoming bits shown, where the difficulty does not decide
    speeds_up: bool = True  # whether the difficulty may bring the rises closer together
    set_up: bool = False  # whether the settings may give a board and bits
    puzzle: bool = False  # they must; an empty board wins, and running out of bits loses


_ANY_PACE: Final[tuple[PatchName, ...]] = ("HEAD START", "LOOKAHEAD", "ANTIVIRUS", "RESTORE POINT")
_PUZZLE: Final = Mode(
    "PUZZLE",
    rises=False,
    bonus=False,
    meter=False,
    ending="SOLVED",
    previews=3,
    set_up=True,
    puzzle=True,
)
_CLASSIC: Final = Mode(
    "CLASSIC", infected_bits=True, extras=True, patches=(*_ANY_PACE, "FIREWALL DELAY")
)

MODES: Final[dict[ModeName, Mode]] = {
    "classic": _CLASSIC,
    "blitz": Mode(
        "BLITZ",
        infected_bits=True,
        extras=True,
        patches=(*_ANY_PACE, "FIREWALL DELAY", "OVERTIME"),
        seconds=120,
        ending="TIME'S UP",
    ),
    "zen": Mode("ZEN", rises=False, extras=True, patches=_ANY_PACE),
    "puzzle": _PUZZLE,
    "daily-decrypt": Mode("DAILY DECRYPT", daily=True, bits=40),
    "daily-blitz": Mode("DAILY BLITZ", daily=True, seconds=60, ending="TIME'S UP"),
    "breach": Mode(
        "DAILY BREACH",
        rises=False,
        layer_points=25,
        clear_points=1000,
        ending="BREACHED",
        daily=True,
        bits=30,
        layer_rows=3,
    ),
    "daily-puzzle": _PUZZLE._replace(label="DAILY PUZZLE", daily=True),
    "vs": Mode("VS", previews=0, speeds_up=False),
    "story": Mode("STORY", patches=_CLASSIC.patches, ending="CRACKED"),
    "tutorial": _CLASSIC._replace(label="TUTORIAL", set_up=True),
}
