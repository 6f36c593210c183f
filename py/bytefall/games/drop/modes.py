"""The modes: which rules and features apply in each."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.names import PatchName

ModeName = Literal["classic", "blitz", "zen", "puzzle", "breach"]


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


_ANY_PACE: Final[tuple[PatchName, ...]] = ("HEAD START", "LOOKAHEAD", "ANTIVIRUS", "RESTORE POINT")

MODES: Final[dict[ModeName, Mode]] = {
    "classic": Mode(
        "CLASSIC", infected_bits=True, extras=True, patches=(*_ANY_PACE, "FIREWALL DELAY")
    ),
    "blitz": Mode(
        "BLITZ",
        infected_bits=True,
        extras=True,
        patches=(*_ANY_PACE, "FIREWALL DELAY", "OVERTIME"),
        seconds=120,
        ending="TIME'S UP",
    ),
    "zen": Mode("ZEN", rises=False, extras=True, patches=_ANY_PACE),
    "puzzle": Mode("PUZZLE", rises=False, bonus=False, meter=False),
    "breach": Mode("BREACH", rises=False, layer_points=25, clear_points=1000, ending="BREACHED"),
}
