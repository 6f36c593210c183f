"""Playing to last. A column's value is its safety: one less the risk of being traced soon."""

from collections.abc import Iterable
from math import exp
from typing import Final

from bytefall.games.drop.oracle.search import DEEPEST, LEAF, Outcome, Search, Stage
from bytefall.games.drop.oracle.weights import ONE, RISK_BIAS
from bytefall.games.drop.search.lookahead import Reveals, View
from bytefall.kit.rng import Rng

_MARGIN: Final = 0.05  # as a share of the board's risk
_SOONER: Final = 0.05  # a trace is this much worse for each drop that it comes sooner

# The stages for a board of at least each risk. Most boards are safe, and get little thought.
_EFFORTS: Final = {
    0.06: (Stage(depth=2, most_columns=7, margins=4), Stage(depth=3, most_columns=3, margins=0.4)),
    0.0: (Stage(depth=2, most_columns=5, margins=3), Stage(depth=3, most_columns=2, margins=0.3)),
}


class SafetySearch(Search):
    def __init__(self, view: View, rng: Rng) -> None:
        super().__init__("risk", view, rng, earned=())
        self._outputs = [self.network.told(rise) for rise in self.rise_features]
        risk = 1 - _safety(self._outputs[0](*self.start[2:4]))
        self.margin = _MARGIN * risk
        self.stages = next(stages for least, stages in _EFFORTS.items() if risk >= least)

    def drops(
        self, before: Outcome, bit: int, columns: Iterable[int], reveals: Reveals, ahead: int
    ) -> list[Outcome]:
        kernel, rises, output = self.network.kernel, self.rises[ahead], self._outputs[ahead + 1]
        _, _, start, start_heights, _, _ = before
        outcomes: list[Outcome] = []
        for column in columns:
            board, heights, _, opened = kernel.drop(
                start, start_heights, column, bit, reveals, rises
            )
            if kernel.overflows(heights):
                value, heights = _SOONER * (ahead - DEEPEST), LEAF
            else:
                value = _safety(output(board, heights))
            outcomes.append((value, (), board, heights, column, opened))
        return outcomes


def _safety(output: int) -> float:
    return 1 / (1 + exp(RISK_BIAS + output / ONE))
