"""The risk of each column, by expectimax with the network at its leaves.

Like `search.lookahead` it knows only a `View`, and tries every column against the same imagined
reveals. It spends its time where it matters: on dangerous boards, and on columns that are close.
"""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.oracle.rises import coming_rises
from bytefall.games.drop.search.hazard import trace_chance
from bytefall.games.drop.search.lookahead import Reveals, View, imagine_futures
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_DEEPEST: Final = 3  # drops
# The network only estimates, so a trace is priced above any board that is still alive.
_TRACED_LATER: Final = 1.25
_TRACED_NOW: Final = 1.5
BLOCK_RISK: Final = 0.015  # of one that a rival lands
_REPLIES: Final = 2  # drops of a later bit that get more than a glance
_REPLY_MARGIN: Final = 0.1  # as in a `Stage`


class Stage(NamedTuple):
    """A deeper look at the columns that the stage before it could not tell apart."""

    depth: int  # drops looked at, the current one included
    most_columns: int
    margin: float  # how much riskier than the best a column may be, as a share of the board's risk


# The stages for a board of at least each risk. Most boards are safe, and get little thought.
EFFORTS: Final = {
    0.07: (Stage(depth=2, most_columns=6, margin=0.3), Stage(depth=3, most_columns=4, margin=0.1)),
    0.05: (Stage(depth=2, most_columns=5, margin=0.2), Stage(depth=3, most_columns=3, margin=0.05)),
    0.0: (Stage(depth=2, most_columns=4, margin=0.08),),
}

# What a drop leads to: its risk less its gain, the gain, the board, its heights, the column, and
# the layers opened. It is a bare tuple because thousands are made for each move.
_Outcome = tuple[float, float, int, int, int, int]


class Foresight:
    """`greed` is the risk that it would take on for one point."""

    def __init__(self, view: View, rng: Rng, greed: float = 0) -> None:
        self._view = view
        self._greed = greed
        self._network = network_for("risk", len(view.board))
        self._kernel = self._network.kernel
        self._start = self._kernel.pack(view.board)
        self._futures = [imagine_futures(self._kernel.size, rng) for _ in range(_DEEPEST)]
        self._rises = coming_rises(view, _DEEPEST)

    def best_column(self) -> Work[int]:
        risks = yield from self.risks(range(self._kernel.size), depth=1)
        stake = max(self.present_risk(), min(risks.values()))
        if self._greed:
            stake = max(stake, *EFFORTS)  # there is always an attack to plan
        for stage in next(stages for least, stages in EFFORTS.items() if stake >= least):
            ranked = sorted(risks, key=risks.__getitem__)[: stage.most_columns]
            limit = risks[ranked[0]] + stage.margin * stake
            close = [column for column in ranked if risks[column] <= limit]
            if len(close) == 1:
                break
            risks = yield from self.risks(close, stage.depth)
        return min(risks, key=risks.__getitem__)

    def present_risk(self) -> float:
        """Of the board as it stands, whatever bit comes."""
        return self._network.risk(*self._start, self._rises[0][1])

    def risks(self, columns: Iterable[int], depth: int) -> Work[dict[int, float]]:
        """Looks at `depth` drops, from 1 to 3. A risk of 1 or more is as good as lost."""
        risks = {}
        for column in columns:
            yield
            total, first = 0.0, None
            for future, reveals in enumerate(self._futures[0]):
                if first is None or first[-1]:  # else the reveals make no difference
                    first = self._first_drop(column, reveals)
                if first is None:
                    total += _TRACED_NOW
                elif depth == 1:
                    total += first[0]
                elif depth == 2:
                    total += self._last_drop(first, future + 1, future, drops_ahead=1)
                else:
                    total += yield from self._two_drops(first, future)
            risks[column] = total / self._kernel.size
        return risks

    def _first_drop(self, column: int, reveals: Reveals) -> _Outcome | None:
        kernel, view = self._kernel, self._view
        board, heights, points, opened = kernel.drop(
            *self._start, column, view.bit, reveals, self._rises[0][0]
        )
        if kernel.overflows(heights):
            return None
        gain = self._greed * points
        if (landing := view.waiting - points // POINTS_PER_BLOCK) > 0:
            gain -= landing * BLOCK_RISK + trace_chance(heights, kernel.size, landing)
        risk = self._network.risk(board, heights, self._rises[1][1])
        return risk - gain, gain, board, heights, column, opened

    def _two_drops(self, first: _Outcome, future: int) -> Work[float]:
        size, best = self._kernel.size, _TRACED_LATER
        bit, others = future + 1, range(future + 1, future + size)
        glances = sorted(self._drops(first, bit, range(size), future, drops_ahead=1))
        replies = sorted(
            (self._fair_risk(first, bit, reply, others, drops_ahead=1), reply)
            for reply in glances[: _REPLIES + 1]
        )
        for fair, reply in replies[:_REPLIES]:
            if fair - replies[0][0] > _REPLY_MARGIN * abs(replies[0][0]):
                break
            yield
            lasts = (self._last_drop(reply, last, future + last, 2) for last in range(1, size + 1))
            # The search goes on from one set of reveals, so their luck is taken back out.
            best = min(best, sum(lasts) / size + fair - reply[0])
        return best

    def _last_drop(self, before: _Outcome, bit: int, future: int, drops_ahead: int) -> float:
        """The least risk that `bit` can leave."""
        best, others = _TRACED_LATER, (future + 2, future + 4)
        outcomes = self._drops(before, bit, range(self._kernel.size), future, drops_ahead)
        for outcome in sorted(outcomes)[:_REPLIES]:
            if outcome[0] < best:
                best = min(best, self._fair_risk(before, bit, outcome, others, drops_ahead))
        return best

    def _fair_risk(
        self, before: _Outcome, bit: int, outcome: _Outcome, others: Sequence[int], drops_ahead: int
    ) -> float:
        """Averages a drop that opened a layer with the same drop in `others` of the futures."""
        risk, _, _, _, column, opened = outcome
        if not opened:
            return risk
        for future in others:
            again = self._drops(before, bit, (column,), future, drops_ahead)
            risk += again[0][0] if again else _TRACED_LATER
        return risk / (1 + len(others))

    def _drops(
        self, before: _Outcome, bit: int, columns: Iterable[int], future: int, drops_ahead: int
    ) -> list[_Outcome]:
        """Those of `bit` that stay under the line."""
        kernel, risk_of, greed = self._kernel, self._network.risk, self._greed
        _, gained, start, start_heights, _, _ = before
        rises, rise_after = self._rises[drops_ahead][0], self._rises[drops_ahead + 1][1]
        reveals = self._futures[drops_ahead][future % kernel.size]
        outcomes = []
        for column in columns:
            board, heights, points, opened = kernel.drop(
                start, start_heights, column, bit, reveals, rises
            )
            if not kernel.overflows(heights):
                gain = gained + greed * points
                risk = risk_of(board, heights, rise_after) - gain
                outcomes.append((risk, gain, board, heights, column, opened))
        return outcomes
