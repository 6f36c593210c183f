"""ORACLE's choice of a column, in the page or in a worker."""

import json

from bytefall.games.drop.oracle.foresight import Foresight
from bytefall.games.drop.search.bot import Question, Skill, choose_column
from bytefall.games.drop.search.judge import TRACED_COST
from bytefall.games.drop.search.lookahead import View
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work, finish


def oracle_column(view: View, skill: Skill, rng: Rng) -> Work[int]:
    """A skill's greed is in the judge's costs, of which a trace is a risk of 1."""
    return Foresight(view, rng, skill.greed / TRACED_COST).best_column()


def answer(text: str) -> int:
    """What the worker runs, on a `Question` as JSON."""
    view, skill, dice = from_plain(Question, json.loads(text), "the question", positional=True)
    return finish(choose_column(view, skill, Rng(dice)))
