"""The options of a game: six cheats, and the pace of the original program."""

from typing import Final, NamedTuple

from bytefall.kit.errors import BadInput, excerpt


class Settings(NamedTuple):
    slowest_wait: int = 4  # in units; each speed takes one off
    constant_wait: int | None = None  # in units, at every score; it overrides `slowest_wait`
    start_score: int = 0x100
    win_score: int = 0xF600
    rate_gain: int = 3  # what each bonus adds to the points per move
    invincible: bool = False
    original_pace: bool = False  # a unit lasts half as long


class Bounds(NamedTuple):
    label: str
    lowest: int
    highest: int


BOUNDS: Final = {
    "slowest_wait": Bounds("the slowest wait", 1, 16),
    "constant_wait": Bounds("the constant wait", 1, 16),
    "start_score": Bounds("the starting score", 0, 0xFFFFFE),
    "win_score": Bounds("the winning score", 1, 0xFFFFFF),
    "rate_gain": Bounds("the gain per bonus", 0, 255),
}


def check(settings: Settings) -> None:
    """Raises BadInput for settings that make no game."""
    for name, (label, lowest, highest) in BOUNDS.items():
        value = getattr(settings, name)
        if value is not None and not lowest <= value <= highest:
            raise BadInput(f"{label} must be from {lowest} to {highest:,}, not {excerpt(value)}")
    if settings.start_score >= settings.win_score:
        raise BadInput("the starting score must be below the winning score")


def has_cheats(settings: Settings) -> bool:
    """Any change to the rules counts, even a harder one. The original pace does not."""
    return settings != Settings(original_pace=settings.original_pace)
