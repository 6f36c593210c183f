"""Makes numberlinks in the published style, for the benchmark and the bank of expert grids.

Such a puzzle has few pairs and long lines, and only one way to join them even if squares could be
left empty. No deduction has a say in which are kept.
"""

from bytefall.games.arcade.routing.count import lettered, taut_routings
from bytefall.games.arcade.routing.sat import OutOfEffort
from bytefall.games.arcade.routing.weave import woven
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish

REPAIRS = 12
STIRS = 12


def numberlink(size, pairs, rng, effort=1_000_000):
    """A puzzle and its solution, as rows. Lines that can go another way are reshaped."""
    while True:
        weave = finish(woven(size, pairs, rng))
        for _ in range(REPAIRS):
            rows = weave.rows(rng)
            try:
                routings = finish(taut_routings(rows, effort))
            except OutOfEffort:
                break
            lines = {tuple(line): line for line in weave.lines}
            loose = [lines[line] for line in lines if any(line not in each for each in routings)]
            if not loose:
                return rows, lettered(rows, routings[0])
            for _ in range(STIRS * len(loose)):
                weave.stir(rng, rng.choice(loose), pairs)
