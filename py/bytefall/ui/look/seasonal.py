"""The eight looks of the SEASONAL theme."""

from typing import Final

from bytefall.kit.seasons import Season
from bytefall.ui.look.palette import Grounds, Inks, Palette

_FILAMENTS: Final = ("#ff4d4d", "#ffa033", "#ffe45c", "#4de07a", "#5c9dff", "#fff4dc")

SEASONAL: Final[dict[Season, Palette]] = {
    "FROST": Palette(
        Grounds("#030911", "#0e2234", "#0b1a29", "#061320", "#24465f"),
        Inks("#d5ecf9", "#7fabc9", "#9fe0ff", "#6f8ca3", "#e4e9f0", "#ff7f8f"),
    ),
    "VALENTINE'S": Palette(
        Grounds("#0d0207", "#2b0b1a", "#200914", "#16040d", "#58203a"),
        Inks("#fbd9e6", "#d184a3", "#ffa3c8", "#9a7383", "#ff6685", "#ffb066"),
    ),
    "SPRING": Palette(
        Grounds("#030803", "#12230f", "#0e1b0c", "#071306", "#2b4a22"),
        Inks("#d9f5c8", "#7db565", "#9cf56b", "#7c8a72", "#ffb3d9", "#ff6f61"),
    ),
    "SUMMER": Palette(
        Grounds("#01090c", "#06242c", "#061c23", "#021419", "#14505a"),
        Inks("#c8f5f0", "#4ab5b0", "#3df2dc", "#a08f6b", "#ffe14d", "#ff7a66"),
    ),
    "SEPTEMBER": Palette(
        Grounds("#040806", "#14221b", "#101b16", "#0a130f", "#34483c"),
        Inks("#f0ecd6", "#b0a765", "#ffd21f", "#84908a", "#ff7361", "#ff8ad0"),
    ),
    "OCTOBER": Palette(
        Grounds("#060209", "#1e0d28", "#170a1e", "#0e0513", "#47245a"),
        Inks("#f7dcc2", "#c48a55", "#ff9326", "#7f9460", "#c78bff", "#ff5e6d"),
    ),
    "NOVEMBER": Palette(
        Grounds("#080402", "#22140a", "#1b1008", "#130a04", "#4d3119"),
        Inks("#f2dfc0", "#b8925c", "#f2bd4b", "#8f7a66", "#ee8a52", "#ff6680"),
    ),
    "DECEMBER": Palette(
        Grounds("#020604", "#0e2016", "#0b1911", "#04130b", "#21462f"),
        Inks("#dcf2e0", "#68b07f", "#52dd84", "#8b9690", "#ff7570", "#ffd45e"),
        blocks=_FILAMENTS,
    ),
}

# `?season=` also takes a holiday, and shows the look of its time of year.
HOLIDAYS: Final[dict[str, Season]] = {
    "HALLOWEEN": "OCTOBER",
    "WINTER": "DECEMBER",
    "HANUKKAH": "DECEMBER",
    "CHRISTMAS": "DECEMBER",
    "KWANZAA": "DECEMBER",
    "NEW YEAR'S EVE": "DECEMBER",
    "NEW YEAR": "DECEMBER",
}
