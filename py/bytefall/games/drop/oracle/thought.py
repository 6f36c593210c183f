"""ORACLE's choice of a column, in the page or in a worker."""

from bytefall.games.drop.oracle.foresight import Foresight
from bytefall.games.drop.search.judge import TRACED_COST
from bytefall.games.drop.search.lookahead import View
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work


def oracle_column(view: View, greed: float, rng: Rng) -> Work[int]:
    """A skill's greed is in the judge's costs, of which a trace is a risk of 1."""
    return Foresight(view, rng, greed / TRACED_COST).best_column()
