"""Every season."""

from typing import Final

from bytefall.world.art import Sprite
from bytefall.world.bots.figure import Gear
from bytefall.world.seasons.rows import Costume, Season

_WITCHS_HAT: Final = Sprite(
    """
    ......pp..........
    .......ppp........
    .......pppp.......
    ......pppppp......
    .....pppppppp.....
    .....oooyyooo.....
    pppppppppppppppppp
    """,
    {"p": "#6b3fa0", "o": "#ff8c1a", "y": "#ffe066"},
)

SEASONS: Final = {
    row.name: row
    for row in (
        Season(
            "HALLOWEEN",
            lambda day: day.month == 10,
            (Costume("WITCH'S HAT", Gear(_WITCHS_HAT, -1, 14, hat=True), "GRIFTER"),),
            snack=("#ff4d5e", "#ffd166", "#39ff8f", "#e98bff"),
            snack_counter="gummies",
            party_counter="costume party",
        ),
    )
}
