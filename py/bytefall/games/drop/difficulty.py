"""The three difficulties, and the figures that they share."""

from typing import Final, Literal, NamedTuple

DifficultyName = Literal["easy", "normal", "hard"]

BIT_POINTS: Final = 10  # a decrypted bit scores this plus its number
WIPE_POINTS: Final = 10
RISE_GAP: Final = 8
METER_SEGMENTS: Final = 5


class Bonus(NamedTuple):
    """Paid for every `bits` bits that one cascade decrypts."""

    name: str
    bits: int
    points: int


NIBBLE: Final = Bonus("NIBBLE", bits=4, points=16)
BYTE: Final = Bonus("BYTE", bits=8, points=256)


class Difficulty(NamedTuple):
    size: int  # the columns, the rows under the line, and the highest bit
    bonus: Bonus
    previews: int = 0  # upcoming bits shown besides the current one
    dud_cost: int = METER_SEGMENTS  # meter segments lost by a drop that decrypts nothing
    meter_carries: bool = True  # whether the meter keeps its charge from cascade to cascade
    shortest_gap: int = RISE_GAP
    points_per_speedup: int = 700
    infected_percent: int = 8  # of the layers that open

    def rise_gap(self, score: int) -> int:
        """The drops until the next rise, fixed from the score just after a rise."""
        return max(self.shortest_gap, RISE_GAP - max(score, 0) // self.points_per_speedup)


DIFFICULTIES: Final[dict[DifficultyName, Difficulty]] = {
    "easy": Difficulty(size=7, bonus=NIBBLE, previews=1, dud_cost=1, infected_percent=4),
    "normal": Difficulty(size=7, bonus=NIBBLE),
    "hard": Difficulty(
        size=8, bonus=BYTE, meter_carries=False, shortest_gap=4, infected_percent=12
    ),
}
