"""A kind of weather."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.world.layers import Layer
from bytefall.world.weather.almanac import Lean
from bytefall.world.when import Light, Quarter

ALL_YEAR: Final[tuple[Quarter, ...]] = ("winter", "spring", "summer", "autumn")
ALL_DAY: Final[tuple[Light, ...]] = ("day", "dawn", "dusk", "night")


class Cast(NamedTuple):
    """The colour that a weather turns the sky, and how far."""

    colour: str
    share: float


class Weather(NamedTuple):
    name: str
    quarters: tuple[Quarter, ...]
    weight: float  # against the others that could come; 0 for one that only follows another
    lean: Lean  # the kind of day that favours it
    layers: tuple[Layer, ...]
    lights: tuple[Light, ...] = ALL_DAY  # wished for at another hour, it brings the first
    cast: Cast | None = None
    clear: bool = False  # the sun, or the moon and stars, may show
    own_sky: bool = False  # it brings the sky even to the bare grid
    by_month: Mapping[int, float] = {}  # multiplies its weight
    until_hour: float = 24
    falls: str = ""  # "rain" or "snow"
    collection: str = ""  # the achievement's set that it is one of
