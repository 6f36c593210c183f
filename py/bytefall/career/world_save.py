"""What the bots' world keeps between visits. ByteFall and Byterrium share it."""

from typing import Final, NamedTuple

from bytefall.career.save import SaveKind


class Mind(NamedTuple):
    """Each need runs from 0 to 1."""

    energy: float = 1
    social: float = 0.5  # how much company it has had
    fun: float = 0.5
    temper: float = 0.3
    at: int = 0  # when it was so, in ms since 1970


class Memory(NamedTuple):
    minds: dict[str, Mind] = {}
    place: str = "MEADOW"  # where Byterrium stands
    landscape: str = ""  # the seed of its places, so that each keeps its look
    upright: bool = False  # whether the player chose not to turn the phone


SAVE: Final = SaveKind(
    "world", "Byterrium", Memory, lambda memory: f"{len(memory.minds)} bots at {memory.place}"
)
