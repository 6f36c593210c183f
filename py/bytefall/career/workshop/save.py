"""The Workshop's drafts and choices."""

from typing import Final, Literal, NamedTuple

from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.words import counted

GameName = Literal["bytefall", "tron"]


class Draft(NamedTuple):
    name: str
    game: GameName
    source: str


class Workbench(NamedTuple):
    drafts: tuple[Draft, ...] = ()  # the one in the editor comes first
    seed: str = ""  # drawn when it is first needed
    move_seconds: int = 2
    trial_games: int = 100


def describe(bench: Workbench) -> str:
    return counted(len(bench.drafts), "bot")


SAVE: Final = SaveKind(
    "workshop",
    "Workshop",
    Workbench,
    describe,
    worth=lambda bench: len(bench.drafts),
    incidental=("seed",),
)
