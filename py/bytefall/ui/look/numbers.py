"""A colour for each number, for the players who ask for it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bytefall.ui.shell.stage import Shape


class Colour(NamedTuple):
    """The build makes each as light or as dark as a theme needs."""

    on_dark: str
    on_light: str


# Cool and warm take turns, so that neighbours differ even to an eye that confuses red and green.
NUMBERS: Final = {
    1: Colour("#4fe6ff", "#006d80"),
    2: Colour("#ff9d3c", "#a84a00"),
    3: Colour("#4df08c", "#00732a"),
    4: Colour("#ff7ac8", "#b80f7c"),
    5: Colour("#fff04d", "#6e6600"),
    6: Colour("#7c9dff", "#1747d6"),
    7: Colour("#ff6259", "#c20f14"),
    8: Colour("#f2f2f2", "#1c1c1c"),
    9: Colour("#cf8bff", "#8420c4"),
}


def ink_of(number: int) -> str:
    return f"number-{number}"


def fill_of(number: int) -> str:
    """The tinted ground of its tile."""
    return f"number-{number}-fill"


def by_numbers(plain: Sequence[Shape], coloured: Sequence[Shape]) -> Shape:
    """Stands for the `coloured` shapes while the setting is on. Only they may use its colours."""
    return {"by": "numbers", "styles": {"plain": plain, "coloured": coloured}}
