"""Lines of play: a drop and those that follow it, for the board to act out."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.coach.opinion import Opinion, values_of
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.engine import QUEUE_LENGTH, step
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

_FUTURES: Final = 5


class Line(NamedTuple):
    start: State
    columns: tuple[int, ...] = ()
    turns: tuple[tuple[State, tuple[Event, ...]], ...] = ()
    value: int = 0  # at its end, where ORACLE chose the drops: the final score, or else the chance

    @property
    def end(self) -> State:
        return self.turns[-1][0] if self.turns else self.start

    @property
    def blocks(self) -> int:
        return sum(map(len, self.end.board))

    @property
    def letters(self) -> str:
        return "-".join(COLUMN_NAMES[column] for column in self.columns)

    def then(self, columns: Iterable[int]) -> "Line":
        """It stops short where the rules refuse a drop, as they do once the game is over."""
        line = self
        for column in columns:
            try:
                turn = step(line.end, COLUMN_NAMES[column])
            except Refused:
                break
            line = Line(line.start, (*line.columns, column), (*line.turns, turn))
        return line


def typical_lines(position: Position, opinion: Opinion) -> Work[tuple[Line, Line]]:
    """The played column and the best, each followed up by ORACLE with the same imagined bits.

    Of a few futures it takes one that shows the difference, and by about its usual amount.
    """
    state, futures = position.state, []
    dice = Rng(stream("", f"lines {state.drops}"))
    for _ in range(_FUTURES):
        bits = [dice.between(1, len(state.board)) for _ in range(QUEUE_LENGTH - 1)]
        bits[: len(position.previews)] = position.previews
        start = state._replace(
            queue=(state.queue[0], *bits), reveal_stream=dice.bits(), infections=()
        )
        played = yield from _follow(position, Line(start).then([opinion.played]))
        best = yield from _follow(position, Line(start).then([opinion.best]))
        gap = best.value - played.value
        shows = gap > 0 and (position.goal == "points" or best.blocks < played.blocks)
        futures.append(((not shows, abs(gap - opinion.cost)), played, best))
    _, played, best = min(futures, key=lambda future: future[0])
    return played, best


def _follow(position: Position, line: Line) -> Work[Line]:
    """A line shows one board, so in a match no blocks are taken to come."""
    value, rival = 0.0, position.rival and position.rival._replace(charge=0, race=None)
    for made in range(1, QUEUE_LENGTH):
        state = line.end
        if state.status != "playing" or not position.lasts(made + 1):
            break
        later = Position(state, position.goal, position.drops_left - made, rival=rival)
        values = yield from values_of(later, later.open_columns, depth=1)
        column = max(values, key=values.__getitem__)
        line, value = line.then([column]), values[column]
    if line.end.status != "playing" or not position.lasts(len(line.columns) + 1):
        value = line.end.score if position.goal == "points" else 0
    return line._replace(value=max(0, round(value)))
