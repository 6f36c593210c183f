"""Every season."""

from typing import Final

from bytefall.world.seasons import costumes
from bytefall.world.seasons.dates import hanukkah_night, kwanzaa_day
from bytefall.world.seasons.rows import Season

_GUMMIES: Final = ("#ff4d5e", "#ffd166", "#39ff8f", "#e98bff", "#ff8c1a", "#5fe3ff")
_COOKIE_BITES: Final = ("#cf9f66", "#9a6538")
_GELT: Final = ("#ffd23f",)
_CANDY_CANE: Final = ("#ee3b40", "#f2f5f7")

SEASONS: Final = {
    row.name: row
    for row in (
        Season(
            "HALLOWEEN",
            lambda day: day.month == 10,
            costumes.HALLOWEEN,
            _GUMMIES,
            snack_counter="gummies",
            party_counter="costume party",
        ),
        Season("NOVEMBER", lambda day: day.month == 11),
        Season(
            "WINTER",
            lambda day: day.month == 12 or (day.month == 1 and day.day <= 6),
            costumes.WINTER,
            _COOKIE_BITES,
        ),
        Season(
            "HANUKKAH",
            lambda day: hanukkah_night(day) > 0,
            costumes.HANUKKAH,
            _GELT,
            brings="WINTER",
        ),
        Season(
            "CHRISTMAS",
            lambda day: day.month == 12 and 18 <= day.day <= 26,
            costumes.CHRISTMAS,
            _CANDY_CANE,
            brings="WINTER",
        ),
        Season("KWANZAA", lambda day: kwanzaa_day(day) > 0, costumes.KWANZAA, brings="WINTER"),
        Season(
            "NEW YEAR'S EVE",
            lambda day: day.month == 12 and day.day == 31,
            costumes.PARTY_HATS,
            brings="WINTER",
        ),
        Season(
            "NEW YEAR",
            lambda day: day.month == 1 and day.day <= 2,
            costumes.PARTY_HATS,
            brings="WINTER",
        ),
    )
}
