"""ORACLE's choice of a column."""

from bytefall.games.drop.oracle.foresight import Foresight
from bytefall.games.drop.search.bot import Skill
from bytefall.games.drop.search.judge import TRACED_COST
from bytefall.games.drop.search.lookahead import View
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work


def oracle_column(view: View, skill: Skill, rng: Rng) -> Work[int]:
    """A skill's greed is in the judge's costs, of which a trace is a risk of 1."""
    return Foresight(view, rng, skill.greed / TRACED_COST).best_column()
