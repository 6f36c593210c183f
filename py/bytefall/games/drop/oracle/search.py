"""ORACLE's search, whatever it plays for: expectimax with a network at its leaves.

It knows only a `View`, and tries every column against the same imagined reveals. A deeper look has
fewer of those, so it only corrects a shallower one, by how much better a board turns out than the
network took it for. The luck of its few reveals then cancels out.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice
from typing import Final, NamedTuple

from bytefall.games.drop.board import Board
from bytefall.games.drop.oracle.features import GAPS, rise_feature
from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.oracle.weights import NetworkName
from bytefall.games.drop.search.lookahead import Reveals, View, imagine_futures
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

GLANCE: Final = 0  # as a depth: one drop, over a single round of reveals
DEEPEST: Final = 3  # drops
LEAF: Final = -1  # in place of the heights, where nothing follows or the search cannot follow it
# A round of reveals has a set for every next bit.
_ROUNDS_FOLLOWED: Final = {2: 2, 3: 4}  # to a second drop, by the depth of the look
_ROUNDS: Final = _ROUNDS_FOLLOWED[DEEPEST] + 2  # a second drop takes the next, and a third the last
_RETRIES: Final = (0, 4, 2)  # by the drops ahead: further reveals for one that opens a layer
_REPLIES: Final = 3  # drops of a later bit that may be tried again
_LUCK: Final = 2  # margins by which one set of reveals may well have wronged a drop
_CLOSE_REPLY: Final = 0.3  # margins

# What some drops lead to: its value, what they have earned, the board, its heights, the last
# column, and the layers that it opened. It is a bare tuple because each move makes thousands.
Outcome = tuple[float, tuple[int, ...], int, int, int, int]
VALUE: Final = 0
HEIGHTS: Final = 3
COLUMN: Final = 4
OPENED: Final = 5


class Stage(NamedTuple):
    """A deeper look at the columns that the stage before it could not tell apart."""

    depth: int  # drops looked at, the current one included
    most_columns: int
    margins: float  # how far behind the best a column may be


class Search(ABC):
    """A goal says what an outcome is worth, and how large a difference deserves more thought."""

    margin: float  # a small difference in value, in this position
    stages: Sequence[Stage]
    third_drop_weight = 0.6  # from so few samples, much of what it shows is luck

    def __init__(self, name: NetworkName, view: View, rng: Rng, earned: tuple[int, ...]) -> None:
        self.size = size = len(view.board)
        self.network = network_for(name, size)
        self.start: Outcome = (0, earned, *self.network.kernel.pack(_as_seen(view.board)), 0, 0)
        self.rises, self.rise_features = zip(*coming_rises(view, DEEPEST), strict=True)
        self._bit, self._previews, self._rng = view.bit, view.previews, rng
        self._rounds: list[list[Reveals]] = []
        self._firsts: dict[int, list[Outcome]] = {}
        self._seconds: dict[tuple[int, int], list[tuple[float, Outcome]]] = {}

    @abstractmethod
    def drops(
        self, before: Outcome, bit: int, columns: Iterable[int], reveals: Reveals, ahead: int
    ) -> list[Outcome]:
        """One for each column. `ahead` is the number of drops that `before` has made."""

    def best_column(self) -> Work[int]:
        values = yield from self.values(range(self.size), depth=1)
        for depth, most_columns, margins in self.stages:
            ranked = sorted(values, key=values.__getitem__, reverse=True)[:most_columns]
            limit = values[ranked[0]] - margins * self.margin
            close = [column for column in ranked if values[column] >= limit]
            if len(close) == 1:
                break
            values = yield from self.values(close, depth)
        return max(values, key=values.__getitem__)

    def values(self, columns: Iterable[int], depth: int) -> Work[dict[int, float]]:
        """Looks at `depth` drops, up to DEEPEST. A search may instead take just one GLANCE."""
        values, size = {}, self.size
        if not self._rounds:
            rounds = 1 if depth == GLANCE else _ROUNDS
            self._rounds = [imagine_futures(size, self._rng) for _ in range(rounds)]
        for column in columns:
            yield
            firsts = self._first_drops(column)
            values[column] = sum(first[VALUE] for first in firsts) / len(firsts)
            if depth <= 1:
                continue
            followed = list(islice(cycle(firsts), size * _ROUNDS_FOLLOWED[depth]))
            for sample, first in enumerate(followed):
                if first[HEIGHTS] == LEAF:
                    continue
                yield
                replies = self._second_drops(first, sample)
                values[column] += (replies[0][0] - first[VALUE]) / len(followed)
                if depth == DEEPEST and sample < size:
                    gain = yield from self._third_gain(replies, sample)
                    values[column] += self.third_drop_weight * gain / size
        return values

    def _first_drops(self, column: int) -> list[Outcome]:
        """One for each set of reveals, or just one where they make no difference."""
        if column not in self._firsts:
            self._firsts[column] = firsts = []
            for reveals in chain.from_iterable(self._rounds):
                firsts += self.drops(self.start, self._bit, (column,), reveals, 0)
                if not firsts[0][OPENED]:
                    break
        return self._firsts[column]

    def _second_drops(self, first: Outcome, sample: int) -> list[tuple[float, Outcome]]:
        key = first[COLUMN], sample
        if key not in self._seconds:
            bit = self._previews[0] if self._previews else sample % self.size + 1
            sets = self._rounds[sample // self.size + 1]
            self._seconds[key] = self._replies(first, bit, sets, sample, 1)
        return self._seconds[key]

    def _third_gain(self, replies: list[tuple[float, Outcome]], sample: int) -> Work[float]:
        """What one more drop shows the best of the replies to be worth, beyond its guess."""
        guess, found = replies[0][0], []
        for value, reply in replies[:2]:
            if value < guess - _CLOSE_REPLY * self.margin:
                break
            if reply[HEIGHTS] != LEAF:
                yield
                bits = self._previews[1:2] or range(1, self.size + 1)
                bests = [
                    self._replies(reply, bit, self._rounds[-1], sample + bit, 2)[0][0]
                    for bit in bits
                ]
                value += sum(bests) / len(bests) - reply[VALUE]
            found.append(value)
        return max(found) - guess

    def _replies(
        self, before: Outcome, bit: int, sets: list[Reveals], sample: int, ahead: int
    ) -> list[tuple[float, Outcome]]:
        """The best drops of `bit`, best first, each with its value over several reveals."""
        size, retries = self.size, _RETRIES[ahead]
        glances = self.drops(before, bit, range(size), sets[sample % size], ahead)
        glances.sort(reverse=True)
        replies: list[tuple[float, Outcome]] = []
        for glance in glances[:_REPLIES]:
            value, _, _, _, column, opened = glance
            if replies and value < max(replies)[0] - _LUCK * self.margin:
                break
            if opened:
                for retry in range(1, retries + 1):
                    reveals = sets[(sample + retry) % size]
                    value += self.drops(before, bit, (column,), reveals, ahead)[0][VALUE]
                value /= 1 + retries
            replies.append((value, glance))
        return sorted(replies, reverse=True)


def _as_seen(board: Board) -> Board:
    """The search sorts boards to break ties, and a set-up layer's number must not decide one."""
    return tuple(tuple(block._replace(hidden=0) for block in stack) for stack in board)


def coming_rises(view: View, drops: int) -> list[tuple[bool, int]]:
    """Before this drop and each of the next: whether a row follows it, and that as a feature."""
    gap = min(max(view.rise_gap, GAPS[0]), GAPS[-1])
    if view.drops_to_rise is None:
        return [(False, rise_feature(GAPS[-1], GAPS[-1]))] * (drops + 1)
    left, coming = view.drops_to_rise, []
    for _ in range(drops + 1):
        coming.append((left == 1, rise_feature(min(left, gap), gap)))
        left = left - 1 or view.rise_gap
    return coming
