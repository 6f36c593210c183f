"""The achievement for a purchase. A preview or a pretended one does not count."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups, total

GROUPS: Final[Groups] = {
    "THANK YOU": (
        total("INDIE SUPPORTER", "Buy REMOVE ADS or FULL ACCESS in the Android app.", "supporter"),
    ),
}
