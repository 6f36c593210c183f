"""Going through a game with ORACLE: a look at every drop, then a longer one at the worst."""

from collections import Counter
from heapq import nlargest
from typing import Final

from bytefall.games.drop.engine import RULES
from bytefall.games.drop.oracle.review import Grade, Opinion, final_safety, review
from bytefall.games.drop.state import State
from bytefall.kit.work import Work
from bytefall.play.playback import Playback
from bytefall.play.record import Record

COSTLIEST: Final = 3
_MOST_POINTS: Final = 240
_LONG_GAME: Final = 400  # moves, past which the first look is at one drop and not two
_CLOSE_DEPTH: Final = 3
_MOST_CLOSE_LOOKS: Final = 10
_FIRST_LOOKS_SHARE: Final = 0.85  # of the progress bar


class Analysis:
    """A drop is known by its place in `opinions`, which is the number of drops before it."""

    def __init__(self, record: Record) -> None:
        self.playback = Playback(RULES, record)
        self.opinions: list[Opinion] = []
        self.curve: list[tuple[int, int]] = []  # drops and their safety; fewer in a long game
        self.costliest: list[int] = []  # in the order of play
        self.grades = Counter[Grade]()
        self.progress = 0.0
        self.expected_drops = sum(len(move) == 1 for move in self.playback.moves)
        self._drops_a_point = self.expected_drops // _MOST_POINTS + 1
        self._positions: list[int] = []  # of each drop, among the moves

    @property
    def done(self) -> bool:
        return self.progress == 1

    def state_before(self, drop: int) -> State:
        """Only once every drop has had its first look."""
        self.playback.seek(self._positions[drop])
        return self.playback.state

    def run(self) -> Work[None]:
        """Raises BadInput at a move that the rules refuse."""
        yield from self._look_at_every_drop()
        for look in range(_MOST_CLOSE_LOOKS):
            suspects = self._worst()
            unsure = [drop for drop in suspects if self.opinions[drop].depth < _CLOSE_DEPTH]
            if not unsure:
                break
            self.progress = _FIRST_LOOKS_SHARE + (1 - _FIRST_LOOKS_SHARE) * look / _MOST_CLOSE_LOOKS
            yield from self._look_closely(unsure[0])
        self.costliest = sorted(self._worst())
        self.grades = Counter(opinion.grade for opinion in self.opinions if not opinion.excuse)
        self.progress = 1

    def _look_at_every_drop(self) -> Work[None]:
        playback = self.playback
        depth = 2 if len(playback.moves) <= _LONG_GAME else 1
        for position, move in enumerate(playback.moves):
            before = playback.state
            playback.forward()
            if playback.state.drops > before.drops:
                opinion = yield from review(before, move, depth)
                self.opinions.append(opinion)
                self._positions.append(position)
                self._plot(len(self.opinions) - 1)
            self.progress = _FIRST_LOOKS_SHARE * position / len(playback.moves)
            yield
        self.curve.append((len(self.opinions), final_safety(playback.state)))

    def _look_closely(self, drop: int) -> Work[None]:
        state = self.state_before(drop)
        move = self.playback.moves[self._positions[drop]]
        self.opinions[drop] = yield from review(state, move, _CLOSE_DEPTH)
        self._plot(drop)

    def _plot(self, drop: int) -> None:
        """A point that stands for several drops shows the least safe of them."""
        stride = self._drops_a_point
        point, first = drop // stride, drop - drop % stride
        safety = min(opinion.safety for opinion in self.opinions[first : first + stride])
        self.curve[point : point + 1] = [(first, safety)]

    def _worst(self) -> list[int]:
        drops = range(len(self.opinions))
        worst = nlargest(COSTLIEST, drops, key=lambda drop: self.opinions[drop].cost)
        return [drop for drop in worst if self.opinions[drop].cost]
