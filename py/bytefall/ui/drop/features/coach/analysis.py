"""Going through a game with ORACLE: a glance at every drop, and then a proper look at each.

An opinion depends on its position alone, so the order in which they are asked for changes none.
"""

from collections import Counter
from heapq import nlargest
from typing import Any, Final

from bytefall.games.drop import engine
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.coach.goals import Goal, Grade, solo_goal
from bytefall.games.drop.coach.opinion import Opinion, glance, judge
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.pacesetters import BLITZ_DROPS
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import State
from bytefall.games.drop.versus import engine as versus
from bytefall.games.drop.versus.cpu import rival_of
from bytefall.games.drop.versus.state import Match
from bytefall.games.rules import Rules
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.playback import Playback
from bytefall.play.record import Record

COSTLIEST: Final = 3
_MOST_POINTS: Final = 240
_MOST_JUDGED: Final = 400  # drops; in a longer game, the glance stands for the least costly
_RULES: Final[dict[str, Rules[Any, Any, Any]]] = {
    rules.name: rules for rules in (engine.RULES, versus.RULES)
}


class Analysis:
    """A drop is known by its place in `opinions`, which is the number of drops before it."""

    def __init__(self, record: Record) -> None:
        if record.game not in _RULES:
            raise BadInput(f"the coach takes games of ByteFall, and this is one of {record.game}")
        self.playback = Playback(_RULES[record.game], record)
        if isinstance(self.playback.state, Match) and self.playback.state.settings.two_players:
            raise BadInput("the coach does not take a match between two people")
        self.start = _own_game(self.playback.state)
        self.goal: Goal = "win" if record.game == versus.RULES.name else solo_goal(self.start.mode)
        self.opinions: list[Opinion] = []
        self.curve: list[tuple[int, int]] = []  # drops and their value; fewer in a long game
        self.costliest: list[int] = []  # of those judged, in the order of play
        self.surveyed = False
        self._pending: dict[int, None] = {}  # drops to be judged, the costliest-looking first
        self._moves: list[int] = []  # the place of each drop among the moves
        self._last_bit = 0  # that the game was to have, where the goal is points

    @property
    def drops(self) -> int:
        return len(self._moves)

    @property
    def done(self) -> bool:
        return self.surveyed and not self._pending

    @property
    def progress(self) -> float:
        """Of the survey, and after that of the judging."""
        share = len(self._pending) if self.surveyed else self.drops - len(self.opinions)
        return 1 - share / self.drops if self.drops else 0

    @property
    def grades(self) -> Counter[Grade]:
        judged = (each for each in self.opinions if not (each.excuse or each.is_hopeless))
        return Counter(opinion.grade for opinion in judged)

    def worst(self, most: int) -> list[int]:
        """The costliest first, as far as is known."""
        return nlargest(most, range(len(self.opinions)), key=lambda at: self.opinions[at].cost)

    def position(self, drop: int) -> Position:
        """It leaves `playback` there."""
        self.playback.seek(self._moves[drop])
        now = self.playback.state
        state = _own_game(now)
        shown = visible_bits(state)
        previews = () if None in shown else tuple(filter(None, shown[1:]))
        position = Position(state, self.goal, previews=previews)
        if isinstance(now, Match):
            return position._replace(waiting=now.player.waiting, rival=rival_of(now, "player"))
        left = max(1, self._last_bit - now.bits_dropped) if self.goal == "points" else 0
        return position._replace(drops_left=left)

    def survey(self) -> Work[None]:
        """Raises BadInput at a move that the rules refuse."""
        playback, end = self.playback, self.start
        for place in range(len(playback.moves)):
            playback.forward()
            before, end = end, _own_game(playback.state)
            if end.drops > before.drops:
                self._moves.append(place)
            yield
        self._last_bit = _last_bit(end)
        ending = _final_value(self.goal, playback.state)
        for drop in range(self.drops):
            self.opinions.append((yield from glance(self.position(drop), self._played(drop))))
            self._plot(drop)
        if ending is not None:
            self.curve.append((self.drops, ending))
        if self.goal != "solve":  # there one look sees everything
            self._pending = dict.fromkeys(self.worst(_MOST_JUDGED))
        self._rank(self.worst(COSTLIEST) if self.goal == "solve" else [])
        self.surveyed = True

    def opinion(self, drop: int) -> Work[Opinion]:
        """The final one. Only after the survey."""
        if drop in self._pending:
            self.opinions[drop] = yield from judge(self.position(drop), self._played(drop))
            self._pending.pop(drop, None)
            self._plot(drop)
            self._rank([drop])
        return self.opinions[drop]

    def judge_the_rest(self) -> Work[None]:
        while self._pending:
            yield from self.opinion(next(iter(self._pending)))

    def _played(self, drop: int) -> int:
        """An exploit's move may name no column."""
        move = self.playback.moves[self._moves[drop]].partition("@")[0].removeprefix("timeout:")
        return max(0, COLUMN_NAMES.find(move))

    def _plot(self, drop: int) -> None:
        """A point that stands for several drops shows the lowest of them."""
        stride = self.drops // _MOST_POINTS + 1
        point, first = drop // stride, drop - drop % stride
        value = min(opinion.value for opinion in self.opinions[first : first + stride])
        self.curve[point : point + 1] = [(first, value)]

    def _rank(self, judged: list[int]) -> None:
        costs = {drop: self.opinions[drop].cost for drop in sorted({*self.costliest, *judged})}
        worst = nlargest(COSTLIEST, costs, key=costs.__getitem__)
        self.costliest = sorted(drop for drop in worst if costs[drop])


def accuracy(grades: Counter[Grade]) -> int:
    return round(100 * (grades["best"] + grades["good"]) / grades.total())


def _own_game(now: State | Match) -> State:
    return now.player.game if isinstance(now, Match) else now


def _last_bit(end: State) -> int:
    """A record holds no times, so a clock that had not run out is taken to allow a brisk pace."""
    if not end.mode.seconds:
        return end.mode.bits
    brisk = 0 if end.status == "won" else BLITZ_DROPS * end.seconds // 60
    return max(end.bits_dropped, brisk)


def _final_value(goal: Goal, end: State | Match) -> int | None:
    if end.status == "playing" or (goal == "safety" and end.status == "won"):
        return None
    return max(0, _own_game(end).score) if goal == "points" else 100 * (end.status == "won")
