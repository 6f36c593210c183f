"""The chance of winning a match against an equal, from both boards, the blocks and the scores."""

from math import exp
from typing import Final, NamedTuple

from bytefall.games.drop.oracle.foresight import BLOCK_RISK
from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.oracle.rises import coming_rises
from bytefall.games.drop.search.hazard import trace_chance
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.games.drop.versus.state import Match, Side

_NEAR_THE_END: Final = 200  # points added to those still needed, so that no lead is endless


class Edges(NamedTuple):
    """How far the player is ahead."""

    danger: float  # the rival's less the player's own, with the blocks on their way
    race: float  # the lead, as a share of what the leader still needs


# What each edge adds to the log-odds. `python -m bench.drop_odds` fits them.
WEIGHTS: Final = Edges(danger=3.0, race=0.9)


class Contest(NamedTuple):
    """What the rest of a match adds to the player's own board."""

    waiting: int = 0  # blocks that land after this drop
    log_odds: float = 0  # with a board of no risk, and no blocks waiting
    greed: float = 0  # the risk that one point makes up for
    points_to_win: int | None = None

    def chance(self, risk: float) -> float:
        """`risk` is a search's, which has the drop's points and the waiting blocks in it."""
        return 0 if risk >= 1 else 1 / (1 + exp(WEIGHTS.danger * risk - self.log_odds))


def edges_of(match: Match) -> Edges:
    own, rival = match.player, match.cpu
    return Edges(
        _danger(rival, own.charge) - _danger(own, rival.charge),
        (own.score - rival.score) * _worth_of_a_lead(match),
    )


def contest_of(match: Match) -> Contest:
    own, rival, lead = match.player, match.cpu, _worth_of_a_lead(match)
    danger = _danger(rival, own.charge) - BLOCK_RISK * rival.charge
    log_odds = WEIGHTS.danger * danger + WEIGHTS.race * (own.score - rival.score) * lead
    lead_a_point = 2 if match.match_type.has_pool else 1
    greed = BLOCK_RISK / POINTS_PER_BLOCK + lead * lead_a_point * WEIGHTS.race / WEIGHTS.danger
    return Contest(own.waiting, log_odds, greed, _needed(match, own.score, rival.score))


def _danger(side: Side, charge: int) -> float:
    """`charge` is the blocks that the other side has yet to send."""
    size = len(side.game.board)
    network = network_for("risk", size)
    board, heights = network.kernel.pack(side.game.board)
    ((_, rise),) = coming_rises(view_of(side.game), 0)
    blocks = BLOCK_RISK * (side.waiting + charge) + trace_chance(heights, size, side.waiting)
    return network.risk(board, heights, rise) + blocks


def _needed(match: Match, score: int, rival_score: int) -> int | None:
    if match.match_type.has_pool:
        return rival_score
    return match.settings.target - score if match.match_type.has_target else None


def _worth_of_a_lead(match: Match) -> float:
    behind, ahead = sorted((match.player.score, match.cpu.score))
    needed = _needed(match, ahead, behind)
    return 0 if needed is None else 1 / (needed + _NEAR_THE_END)
