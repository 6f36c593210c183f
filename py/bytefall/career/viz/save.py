"""The visualizers' choices, which the music player and ByteFall Viz share."""

from typing import Final, NamedTuple

from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.words import counted


class Choices(NamedTuple):
    style: str = "SPECTRUM"
    small_style: str = "SPECTRUM"  # the one in SETTINGS
    tuned: dict[str, dict[str, float]] = {}  # by style, the settings that are not at their default


def describe(choices: Choices) -> str:
    return f"{counted(len(choices.tuned), 'style')} adjusted"


SAVE: Final = SaveKind("viz", "Visualizers", Choices, describe, shared=True)
