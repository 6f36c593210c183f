"""The bots: how far each level looks, how often it slips, and the column that it picks."""

import json
from typing import Final, Literal, NamedTuple

from bytefall.games.drop.search.lookahead import Lookahead, View
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work, finish

SkillName = Literal["random", "easy", "normal", "hard", "insane", "oracle"]


class Skill(NamedTuple):
    depth: int  # drops looked at, the current one included; 0 does not look at all
    careless_percent: int = 0  # of its moves are any column that does not lose at once
    greed: float = 0.0  # the cost that it would take on for one point; alone it only survives
    network: bool = False  # whether it judges by ORACLE's network, and not by the cost tables


class Question(NamedTuple):
    """All that a choice of column depends on, so that a worker can be asked for it."""

    view: View
    skill: Skill
    dice: int  # the state of the bot's own generator


SKILLS: Final[dict[SkillName, Skill]] = {
    "random": Skill(depth=0),
    "easy": Skill(depth=1, careless_percent=35),
    "normal": Skill(depth=1, careless_percent=12),
    "hard": Skill(depth=2),
    "insane": Skill(depth=3),
    "oracle": Skill(depth=3, network=True),
}


def choose_column(view: View, skill: Skill, rng: Rng) -> Work[int]:
    """`rng` must be the bot's own, and none of the game's streams."""
    if not skill.depth:
        return rng.below(len(view.board))
    lookahead = Lookahead(view, skill.greed, rng)
    if rng.chance(skill.careless_percent, 100) and (safe := lookahead.safe_columns()):
        return rng.choice(safe)
    if skill.network:
        return (yield from _oracle_column(view, skill.greed, rng))
    costs = yield from lookahead.costs(skill.depth)
    return min(costs, key=costs.__getitem__)


def _oracle_column(view: View, greed: float, rng: Rng) -> Work[int]:
    # Imported late: a page has each search, and its weights, only once their pack has arrived.
    if view.rival:
        from bytefall.games.drop.oracle.match import MatchSearch

        return MatchSearch(view, view.rival, rng, greed).best_column()
    from bytefall.games.drop.oracle.safety import SafetySearch

    return SafetySearch(view, rng).best_column()


def answer(text: str) -> int:
    """What the worker runs, on a `Question` as JSON."""
    view, skill, dice = from_plain(Question, json.loads(text), "the question", positional=True)
    return finish(choose_column(view, skill, Rng(dice)))
