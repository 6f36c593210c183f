"""ORACLE's opinion of a drop that has been played, from what the player could see at the time.

A column's *value* is the final score that it leads to, or else the goal's chance in percent.
"""

from collections.abc import Callable, Sequence
from math import isclose
from typing import Final, Literal, NamedTuple

from bytefall.games.drop.board import blocks
from bytefall.games.drop.coach.goals import COSTLY, Goal, Grade, grade_of
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.oracle.search import GLANCE
from bytefall.games.drop.puzzles.hints import right_columns
from bytefall.games.drop.sight import board_is_readable, visible_bits
from bytefall.games.drop.state import State
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

# Why a drop is not judged: the player was blind, or had aims that the search knows nothing of.
Excuse = Literal["exploit", "blind", "infected", "devices", "restored"]
Values = dict[int, float]

_RIVALS: Final = 2  # the best columns, which get a second look along with a mistake


class Opinion(NamedTuple):
    goal: Goal
    value: int  # with the best drop still to be made
    played: int = 0
    best: int = 0
    columns: dict[int, int] = {}  # the value of each that was open; none, given an excuse
    excuse: Excuse | None = None

    @property
    def cost(self) -> int:
        return self.cost_of(self.played)

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost, self.goal)

    @property
    def is_hopeless(self) -> bool:
        return self.goal != "points" and not self.value and not self.excuse

    def cost_of(self, column: int) -> int:
        return self.value - self.columns.get(column, self.value)

    def is_costly(self, column: int) -> bool:
        return grade_of(self.cost_of(column), self.goal) in COSTLY


def glance(position: Position, played: int) -> Work[Opinion]:
    """Looks at the one drop only. `played` means nothing where an exploit was dropped."""
    values = yield from values_of(position, position.open_columns, GLANCE)
    return _opinion(position, played, values)


def judge(position: Position, played: int) -> Work[Opinion]:
    """Looks at two drops, and at three before it calls one a mistake."""
    values = yield from values_of(position, position.open_columns, depth=2)
    opinion = _opinion(position, played, values)
    if opinion.grade not in ("mistake", "blunder") or position.goal == "solve":
        return opinion
    rivals = sorted(values, key=values.__getitem__, reverse=True)[:_RIVALS]
    deep = yield from values_of(position, sorted({*rivals, played}), depth=3)
    # A longer look moves every value, so the other columns keep their distance from these.
    shift = sum(deep[column] - values[column] for column in rivals) / len(rivals)
    top = max(deep.values())
    others = {
        column: min(value + shift, top - 1) if value > 0 else value  # a lost one stays lost
        for column, value in values.items()
    }
    return _opinion(position, played, others | deep)


def values_of(position: Position, columns: Sequence[int], depth: int) -> Work[Values]:
    return _VALUES[position.goal](position, columns, depth)


def _opinion(position: Position, played: int, values: Values) -> Opinion:
    columns = {column: max(0, round(value)) for column, value in values.items()}
    best = max(values, key=values.__getitem__)
    restored = "RESTORE POINT" in position.state.working and not columns.get(played)
    if excuse := _excuse(position.state) or ("restored" if restored else None):
        return Opinion(position.goal, columns[best], excuse=excuse)
    # A difference too small to show is no reason to name another column.
    best = played if columns[played] == columns[best] else best
    return Opinion(position.goal, columns[best], played, best, columns)


# Each search is imported late: a page has it, and its weights, only once their pack has arrived.


def _safety(position: Position, columns: Sequence[int], depth: int) -> Work[Values]:
    from bytefall.games.drop.oracle.safety import SafetySearch

    chances = yield from SafetySearch(position.view, _dice(position)).values(columns, depth)
    return {column: 100 * chance for column, chance in chances.items()}


def _points(position: Position, columns: Sequence[int], depth: int) -> Work[Values]:
    from bytefall.games.drop.oracle.points import PointsSearch

    state = position.state
    search = PointsSearch(position.view, position.drops_left, _dice(position), state.mode)
    points = yield from search.values(columns, depth)
    return {column: max(0, state.score) + more for column, more in points.items()}


def _win(position: Position, columns: Sequence[int], depth: int) -> Work[Values]:
    from bytefall.games.drop.oracle.match import MatchSearch

    assert position.rival
    search = MatchSearch(position.view, position.rival, _dice(position))
    chances = yield from search.values(columns, depth)
    # Only the score can make a win certain.
    return {
        column: 100 if isclose(chance, 1) else min(99, 100 * chance)
        for column, chance in chances.items()
    }


def _solve(position: Position, columns: Sequence[int], _: int) -> Work[Values]:
    right = yield from right_columns(position.state)
    return {column: 100 * (column in right) for column in columns}


_VALUES: Final[dict[Goal, Callable[[Position, Sequence[int], int], Work[Values]]]] = {
    "safety": _safety,
    "points": _points,
    "win": _win,
    "solve": _solve,
}


def _dice(position: Position) -> Rng:
    return Rng(stream("", f"review {position.state.drops}"))


def _excuse(state: State) -> Excuse | None:
    if state.armed:
        return "exploit"
    if visible_bits(state)[0] is None or not board_is_readable(state) or state.popups:
        return "blind"
    if state.tainted:
        return "infected"
    plain = all(
        block.is_free_bit or block.kind == "layer" for block in blocks(state.board).values()
    )
    return None if plain else "devices"
