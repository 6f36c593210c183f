"""What the bots' world keeps between visits."""

from typing import Final, NamedTuple

from bytefall.career.shared.save_format import SaveKind


class Mind(NamedTuple):
    """Each need runs from 0 to 1."""

    energy: float = 1
    social: float = 0.5  # how much company it has had
    fun: float = 0.5
    temper: float = 0.3
    at: int = 0  # when it was so, in ms since 1970


class Minds(NamedTuple):
    bots: dict[str, Mind] = {}


class Byterrium(NamedTuple):
    place: str = "MEADOW"
    landscape: str = ""  # the seed of its places, so that each keeps its look
    upright: bool = False  # whether the player chose not to turn the phone


MINDS: Final = SaveKind(
    "minds",
    "The bots",
    Minds,
    lambda minds: f"{len(minds.bots)} remembered",
    incidental=("bots",),
    shared=True,
)
SAVE: Final = SaveKind("byterrium", "Byterrium", Byterrium, lambda saved: f"at {saved.place}")
