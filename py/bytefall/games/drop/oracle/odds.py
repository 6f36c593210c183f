"""The chance of winning a match against an equal, from both boards, the blocks and the scores."""

from math import exp
from typing import Final, NamedTuple

from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.oracle.rises import coming_rises
from bytefall.games.drop.search.hazard import trace_chance
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.games.drop.versus.state import Match, Side

_NEAR_THE_END: Final = 200  # points added to those still needed, so that no lead is endless


class Edges(NamedTuple):
    """How far the player is ahead."""

    danger: float
    blocks: float  # on their way
    race: float  # the lead, as a share of what the leader still needs


# What each edge adds to the log-odds. `python -m bench.drop_odds` fits them.
WEIGHTS: Final = Edges(danger=4.0, blocks=0.05, race=1.0)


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
        _danger(rival) - _danger(own),
        rival.waiting + own.charge - own.waiting - rival.charge,
        (own.score - rival.score) * _worth_of_a_lead(match),
    )


def contest_of(match: Match) -> Contest:
    own, edges = match.player, edges_of(match)
    log_odds = (
        WEIGHTS.danger * _danger(match.cpu)
        + WEIGHTS.blocks * (edges.blocks + own.waiting)
        + WEIGHTS.race * edges.race
    )
    lead_a_point = 2 if match.match_type.has_pool else 1
    a_point = WEIGHTS.blocks / POINTS_PER_BLOCK
    a_point += WEIGHTS.race * _worth_of_a_lead(match) * lead_a_point
    needed = _needed(match, own.score, match.cpu.score)
    return Contest(own.waiting, log_odds, a_point / WEIGHTS.danger, needed)


def _danger(side: Side) -> float:
    size = len(side.game.board)
    network = network_for("risk", size)
    board, heights = network.kernel.pack(side.game.board)
    ((_, rise),) = coming_rises(view_of(side.game), 0)
    return network.risk(board, heights, rise) + trace_chance(heights, size, side.waiting)


def _needed(match: Match, score: int, rival_score: int) -> int | None:
    if match.match_type.has_pool:
        return rival_score
    return match.settings.target - score if match.match_type.has_target else None


def _worth_of_a_lead(match: Match) -> float:
    behind, ahead = sorted((match.player.score, match.cpu.score))
    needed = _needed(match, ahead, behind)
    return 0 if needed is None else 1 / (needed + _NEAR_THE_END)
