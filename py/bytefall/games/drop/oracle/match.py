"""Playing to win a match. A column's value is the chance of beating an equal.

The network gives each side a strength, from its board and the blocks on their way to it, and the
difference is the log-odds of a win. The rival's board is taken to stand still meanwhile.
"""

from collections.abc import Iterable
from math import exp, log
from typing import Final

from bytefall.games.drop.oracle.features import landing_feature, threat_feature
from bytefall.games.drop.oracle.network import Output
from bytefall.games.drop.oracle.search import DEEPEST, LEAF, Outcome, Search, Stage, coming_rises
from bytefall.games.drop.oracle.weights import ONE
from bytefall.games.drop.search.judge import TRACED_COST
from bytefall.games.drop.search.lookahead import Reveals, Rival, View
from bytefall.games.drop.versus.attacks import blocks_for
from bytefall.kit.rng import Rng

_SOONER: Final = 0.02  # a trace is this much worse for each drop that it comes sooner
_NEAR_THE_END: Final = 100  # points added to those still needed, so that no lead is endless


class MatchSearch(Search):
    """`greed` is a bot's liking for points, as in a `Skill`."""

    margin = 0.015
    stages = (
        Stage(depth=2, most_columns=7, margins=4),
        Stage(depth=3, most_columns=3, margins=0.7),
    )

    def __init__(self, view: View, rival: Rival, rng: Rng, greed: float = 0) -> None:
        super().__init__("match", view, rng, earned=(0, 0))
        self._view, self._rival, self._greed = view, rival, greed / TRACED_COST
        self._situations: dict[tuple[int, int], tuple[Output, int, int]] = {}

    def drops(
        self, before: Outcome, bit: int, columns: Iterable[int], reveals: Reveals, ahead: int
    ) -> list[Outcome]:
        kernel, rises = self.network.kernel, self.rises[ahead]
        _, (scored, made), start, start_heights, _, _ = before
        race = self._rival.race
        outcomes: list[Outcome] = []
        for column in columns:
            board, heights, points, opened = kernel.drop(
                start, start_heights, column, bit, reveals, rises
            )
            blocks = made + blocks_for(points)
            points += scored
            if kernel.overflows(heights):
                value, heights = _SOONER * (ahead - DEEPEST), LEAF
            elif race and points >= race.needed:
                value, heights = 1, LEAF
            else:
                strength, rival_strength, landing = self._situation(blocks, ahead)
                odds = (strength(board, heights) - rival_strength) / ONE + self._greed * points
                if race:
                    rival_needs = race.rival_needs + race.pooled * points
                    odds += _lead(race.needed - points, rival_needs)
                # Where blocks land, only the network knows what usually comes of it.
                value, heights = 1 / (1 + exp(-odds)), LEAF if landing else heights
            outcomes.append((value, (points, blocks), board, heights, column, opened))
        return outcomes

    def _situation(self, made: int, ahead: int) -> tuple[Output, int, int]:
        """After a drop: one's own strength, the rival's, and the blocks that land now."""
        if known := self._situations.get((made, ahead)):
            return known
        rival, waiting = self._rival, self._view.waiting
        coming = waiting + rival.charge - made
        # A charge is taken to cross in time for the second drop.
        landing = max(0, coming if ahead else waiting - made)
        own = self._strength(self.rise_features[ahead + 1], landing, max(0, coming) - landing)
        ((_, rival_rise),) = coming_rises(View(rival.board, 0, rival.drops_to_rise), 0)
        theirs = self._strength(rival_rise, 0, rival.threat + max(0, -coming))
        self._situations[made, ahead] = own, theirs(*self.network.kernel.pack(rival.board)), landing
        return self._situations[made, ahead]

    def _strength(self, rise: int, landing: int, threat: int) -> Output:
        return self.network.told(rise, landing_feature(landing), threat_feature(threat))


def _lead(needed: int, rival_needs: int) -> float:
    """In log-odds. As in a fair gamble, the odds are about the ratio of the points still needed."""
    return log((rival_needs + _NEAR_THE_END) / (needed + _NEAR_THE_END))
