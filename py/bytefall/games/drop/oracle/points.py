"""Playing for points. A column's value is those that it leads to, from this drop to the last."""

from collections.abc import Iterable
from typing import Final

from bytefall.games.drop.modes import MODES, Mode
from bytefall.games.drop.oracle.features import HORIZON, left_feature
from bytefall.games.drop.oracle.search import LEAF, Outcome, Search, Stage
from bytefall.games.drop.oracle.weights import DROP_POINTS, ONE, POINTS
from bytefall.games.drop.search.lookahead import Reveals, View
from bytefall.kit.rng import Rng

_POINTS_PER_UNIT: Final = POINTS / ONE
_TRACED: Final = 60  # points. A trace keeps the score, but it loses a game that could be finished.


class PointsSearch(Search):
    """`drops_left` counts the current drop, and `mode` says what else scores."""

    margin = 20
    stages = (Stage(depth=2, most_columns=6, margins=6), Stage(depth=3, most_columns=4, margins=2))
    third_drop_weight = 1  # the last drops of a game are seen exactly

    def __init__(
        self, view: View, drops_left: int, rng: Rng, mode: Mode = MODES["daily-decrypt"]
    ) -> None:
        super().__init__("breach" if mode.layer_points else "points", view, rng, earned=(0,))
        self._mode, self._left = mode, min(drops_left, HORIZON)
        self._outputs = [
            self.network.told(rise, left_feature(max(1, self._left - ahead)))
            for ahead, rise in enumerate(self.rise_features)
        ]

    def drops(
        self, before: Outcome, bit: int, columns: Iterable[int], reveals: Reveals, ahead: int
    ) -> list[Outcome]:
        kernel, output = self.network.kernel, self._outputs[ahead + 1]
        rises, left = self.rises[ahead], self._left - ahead - 1
        layer_points, clear_points = self._mode.layer_points, self._mode.clear_points
        _, (score,), start, start_heights, _, _ = before
        outcomes: list[Outcome] = []
        for column in columns:
            board, heights, points, opened = kernel.drop(
                start, start_heights, column, bit, reveals, rises
            )
            points += score + opened * layer_points
            later = 0.0
            if clear_points and not heights:
                points, heights = points + clear_points, LEAF
            elif kernel.overflows(heights):
                later, heights = -_TRACED, LEAF
            elif not left:
                heights = LEAF
            else:
                later = output(board, heights) * _POINTS_PER_UNIT + DROP_POINTS * left
            outcomes.append((points + later, (points,), board, heights, column, opened))
        return outcomes
