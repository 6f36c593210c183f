"""What is said about the dailies: each one's rule, and when they change."""

from typing import Final

from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.modes import MODES
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.nodes import Node, h

_DECRYPT, _BLITZ, _BREACH = (MODES[DAILIES[name]] for name in ("decrypt", "blitz", "breach"))

RULES: Final[dict[DailyName, str]] = {
    "decrypt": f"Score all you can with {_DECRYPT.bits} bits, and stay under the top line.",
    "puzzle": f"Empty the board with the bits given, in {OFFICIAL_TRIES} tries."
    " Hints come from the third.",
    "blitz": f"Score all you can in {_BLITZ.seconds} seconds, and stay under the top line.",
    "breach": f"{_BREACH.bits} bits to dig with. A layer that you open pays {_BREACH.layer_points},"
    f" an empty board {_BREACH.clear_points:,}.",
}


def changeover(now: Moment) -> Node:
    """When the next games come, by the player's own clock, and how long that is."""
    midnight = now._replace(epoch_ms=(now.utc_day + 1) * DAY_MS)
    return h("span.changeover", f"NEW AT {midnight.local_time}, IN ", daily_countdown(now))
