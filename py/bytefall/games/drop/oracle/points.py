"""The points that each column leads to, where the drops are limited.

It is expectimax over what a `View` shows, with a network for the points still to come at its
leaves. A deeper look only corrects a shallower one, so the luck of its few reveals cancels out.
"""

from collections.abc import Iterable
from typing import Final

from bytefall.games.drop.modes import MODES, Mode
from bytefall.games.drop.oracle.features import HORIZON
from bytefall.games.drop.oracle.network import DROP_POINTS, network_for
from bytefall.games.drop.oracle.rises import coming_rises
from bytefall.games.drop.search.lookahead import Reveals, View, imagine_futures
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_DEEPEST: Final = 3  # drops
# By depth: how many columns go on to it at most, and how many points behind the best they may be.
_STAGES: Final = {2: (5, 80), 3: (2, 20)}
_ROUNDS: Final = (4, 2)  # of reveals for the first drop: at a glance, and when it is followed up
_RETRIES: Final = (0, 3, 2)  # by the drops ahead: further reveals for one that opens a layer
_REPLIES: Final = 3  # drops of a later bit that may be tried again
_LUCK: Final = 60  # points by which one set of reveals may well have wronged a drop
_REPLY_MARGIN: Final = 15
_OVER: Final = -1  # in place of the heights, once the game has ended

# What a drop leads to: its points with all those to come, its own, the board, its heights, the
# column, and the layers opened. It is a bare tuple because a thousand are made for each move.
_Outcome = tuple[float, int, int, int, int, int]


class PointsSearch:
    """`drops_left` counts the current drop. `mode` says what else scores."""

    def __init__(
        self, view: View, drops_left: int, rng: Rng, mode: Mode = MODES["daily-decrypt"]
    ) -> None:
        self._size = size = len(view.board)
        self._bit, self._mode = view.bit, mode
        self._left = min(drops_left, HORIZON)
        self._network = network_for("breach" if mode.layer_points else "points", size)
        self._start: _Outcome = (0, 0, *self._network.kernel.pack(view.board), 0, 0)
        self._first = [each for _ in range(_ROUNDS[0]) for each in imagine_futures(size, rng)]
        self._later = [imagine_futures(size, rng) for _ in range(1, _DEEPEST)]
        rises = coming_rises(view, _DEEPEST)
        self._rises = [follows for follows, _ in rises]
        self._clocks = [
            self._network.clock(rises[ahead][1], max(1, self._left - ahead))
            for ahead in range(1, _DEEPEST + 1)
        ]
        self._firsts: dict[int, list[_Outcome]] = {}

    def best_column(self) -> Work[int]:
        points = yield from self.points(range(self._size), depth=1)
        for depth, (most_columns, margin) in _STAGES.items():
            ranked = sorted(points, key=points.__getitem__, reverse=True)[:most_columns]
            close = [column for column in ranked if points[column] >= points[ranked[0]] - margin]
            if len(close) == 1:
                break
            points = yield from self.points(close, depth)
        return max(points, key=points.__getitem__)

    def points(self, columns: Iterable[int], depth: int) -> Work[dict[int, float]]:
        """From this drop to the last, or for `HORIZON` drops. It looks at `depth`, from 1 to 3."""
        found, size, depth = {}, self._size, min(depth, self._left)
        for column in columns:
            yield
            firsts = self._first_drops(column)
            found[column] = sum(first[0] for first in firsts) / len(firsts)
            if depth == 1:
                continue
            followed = firsts[: _ROUNDS[1] * size] if firsts[0][-1] else firsts * size
            for future, first in enumerate(followed):
                yield
                # The second round of futures is only worth a short look.
                far = depth == _DEEPEST and future < size
                gain = yield from self._correction(first, future, far, len(followed) // size)
                found[column] += gain / len(followed)
        return found

    def _first_drops(self, column: int) -> list[_Outcome]:
        """One for each set of reveals, or just one where they make no difference."""
        if column not in self._firsts:
            self._firsts[column] = firsts = []
            for reveals in self._first:
                firsts += self._drops(self._start, self._bit, (column,), reveals, 0)
                if not firsts[0][-1]:
                    break
        return self._firsts[column]

    def _correction(self, first: _Outcome, future: int, far: bool, rounds: int) -> Work[float]:
        """How much better the board turns out than the network took it for, given the next bit."""
        if first[3] == _OVER:
            return 0
        size, guess = self._size, first[0] - first[1]
        replies = self._replies(first, future % size + 1, future, 1)
        best = near = replies[0][0]
        if far:
            best = 0
            for fair, reply in replies[:2]:
                if fair >= near - _REPLY_MARGIN:
                    yield
                    best = max(best, fair + self._last_correction(reply, future))
        return near - guess + rounds * (best - near)

    def _last_correction(self, reply: _Outcome, future: int) -> float:
        if reply[3] == _OVER:
            return 0
        bits = range(1, self._size + 1)
        total = sum(self._replies(reply, bit, future + bit, 2)[0][0] for bit in bits)
        return total / self._size - (reply[0] - reply[1])

    def _replies(
        self, before: _Outcome, bit: int, future: int, ahead: int
    ) -> list[tuple[float, _Outcome]]:
        """The best drops of `bit`, best first, each with its worth over several reveals."""
        size, futures, retries = self._size, self._later[ahead - 1], _RETRIES[ahead]
        glances = self._drops(before, bit, range(size), futures[future % size], ahead)
        glances.sort(reverse=True)
        replies, best = [], 0.0
        for glance in glances[:_REPLIES]:
            fair, _, _, _, column, opened = glance
            if opened and fair > best - _LUCK:
                for retry in range(1, retries + 1):
                    reveals = futures[(future + 2 * retry) % size]
                    fair += self._drops(before, bit, (column,), reveals, ahead)[0][0]
                fair /= 1 + retries
            best = max(best, fair)
            replies.append((fair, glance))
        return sorted(replies, reverse=True)

    def _drops(
        self, before: _Outcome, bit: int, columns: Iterable[int], reveals: Reveals, ahead: int
    ) -> list[_Outcome]:
        kernel, to_come = self._network.kernel, self._network.points
        rises, clock, left = self._rises[ahead], self._clocks[ahead], self._left - ahead - 1
        layer_points, clear_points = self._mode.layer_points, self._mode.clear_points
        _, _, start, start_heights, _, _ = before
        outcomes: list[_Outcome] = []
        for column in columns:
            board, heights, points, opened = kernel.drop(
                start, start_heights, column, bit, reveals, rises
            )
            points += opened * layer_points
            if clear_points and not heights:
                points, heights = points + clear_points, _OVER
            elif not left or kernel.overflows(heights):
                heights = _OVER
            later = 0 if heights == _OVER else to_come(board, heights, clock) + DROP_POINTS * left
            outcomes.append((points + later, points, board, heights, column, opened))
        return outcomes
