"""What follows from the date and the hour alone, and so is the same for everyone."""

from math import cos, radians, sin, tau
from typing import Final, Literal

from bytefall.world.dice import dice
from bytefall.world.when import Light, When

Lean = Literal["wet", "dry", "stormy", "calm"]

_LEANS: Final[tuple[Lean, ...]] = ("wet", "dry", "stormy", "calm")
_MIDSUMMER: Final = 172  # the day of the year
_NOON: Final = 12.5
_TWILIGHT_HOURS: Final = 0.9  # on each side of sunrise and sunset
_J2000_MS: Final = 946_728_000_000
_PHASES: Final = (
    "NEW MOON", "WAXING CRESCENT", "FIRST QUARTER", "WAXING GIBBOUS",
    "FULL MOON", "WANING GIBBOUS", "LAST QUARTER", "WANING CRESCENT",
)  # fmt: skip
_NAMED_PHASE: Final = 0.05  # of a month, on each side of new, full and the quarters


def lean_on(day: int) -> Lean:
    return dice(str(day), "lean").choice(_LEANS)


def sun_hours(when: When) -> tuple[float, float]:
    """Sunrise and sunset, as at a middling northern latitude."""
    half_day = 6.1 + 1.5 * cos((when.date.timetuple().tm_yday - _MIDSUMMER) / 365 * tau)
    return _NOON - half_day, _NOON + half_day


def light_at(when: When) -> Light:
    sunrise, sunset = sun_hours(when)
    if abs(when.hour - sunrise) < _TWILIGHT_HOURS:
        return "dawn"
    if abs(when.hour - sunset) < _TWILIGHT_HOURS:
        return "dusk"
    return "day" if sunrise < when.hour < sunset else "night"


def moon_age(when: When) -> float:
    """From 0 at the new moon, through 0.5 at the full, to 1.

    It is the moon's mean elongation, with the four largest corrections for the two orbits.
    """
    days = (when.moment.epoch_ms - _J2000_MS) / 86_400_000
    elongation = 297.85 + 12.190749 * days
    sun = radians(357.529 + 0.9856003 * days)
    moon = radians(134.963 + 13.064993 * days)
    twice = radians(2 * elongation)
    elongation += 6.289 * sin(moon) - 2.1 * sin(sun) + 1.274 * sin(twice - moon)
    return (elongation + 0.658 * sin(twice)) % 360 / 360


def moon_name(when: When) -> str:
    age = moon_age(when)
    quarter = round(age * 4)
    on_the_quarter = abs(age - quarter / 4) < _NAMED_PHASE
    name = _PHASES[quarter * 2 % 8 if on_the_quarter else int(age * 4) * 2 + 1]
    return "HARVEST MOON" if name == "FULL MOON" and when.date.month in (9, 10) else name
