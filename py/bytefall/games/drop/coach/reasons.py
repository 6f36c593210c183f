"""Why one column was better than another, in words, lit cells and lines of play."""

from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.coach.facts import Fact, facts_between, try_out, what_it_clears
from bytefall.games.drop.coach.goals import Goal
from bytefall.games.drop.coach.lines import Line, typical_lines
from bytefall.games.drop.coach.opinion import Excuse, Opinion
from bytefall.games.drop.coach.outcome import outcome_of
from bytefall.games.drop.coach.phrases import a_bit
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.puzzles.solver import solve
from bytefall.kit.words import counted, listed
from bytefall.kit.work import Work

_EXCUSES: Final[dict[Excuse, str]] = {
    "exploit": "This drop was an exploit, and the coach judges only bits.",
    "blind": "An infection hid the bit or the board from you.",
    "infected": "You had an infected bit to deal with.",
    "devices": "The coach does not plan around bombs, traps or locked bits.",
    "restored": "You had a RESTORE POINT to fall back on, and the coach does not plan around it.",
}
_TOO_LATE: Final[dict[Goal, str]] = {
    "safety": "No column could have made this board safe.",
    "win": "No column left a real chance of winning.",
    "solve": "There was no solution left before this drop.",
}


class Reason(NamedTuple):
    text: str
    facts: tuple[Fact, ...] = ()
    lines: tuple[Line, ...] = ()  # the played column's and then the best one's, where they differ


def explain(position: Position, opinion: Opinion) -> Work[Reason]:
    if opinion.excuse:
        return Reason(_EXCUSES[opinion.excuse])
    if opinion.is_hopeless:
        return Reason(_TOO_LATE[position.goal])
    if position.goal == "solve":
        return (yield from _explain_puzzle(position, opinion))
    played, best = COLUMN_NAMES[opinion.played], COLUMN_NAMES[opinion.best]
    if opinion.played == opinion.best:
        fact = what_it_clears(position, opinion.best, outcome_of(position.state, opinion.best))
        words = "No column was better."
        return Reason(f"{fact.sentence} {words}", (fact,)) if fact else Reason(words)
    if facts := (yield from facts_of(position, opinion)):
        text = " ".join(fact.sentence for fact in facts)
        return Reason(text, tuple(facts), _short_lines(position, opinion, facts))
    if not opinion.is_costly(opinion.played):
        return Reason(f"{played} and {best} are close.", (), _short_lines(position, opinion, []))
    lines = yield from typical_lines(position, opinion)
    return Reason(_compared(position.goal, *lines), (), lines)


def facts_of(position: Position, opinion: Opinion) -> Work[list[Fact]]:
    better = yield from try_out(position, opinion.best)
    worse = yield from try_out(position, opinion.played)
    return facts_between(position, better, worse)


def _explain_puzzle(position: Position, opinion: Opinion) -> Work[Reason]:
    state, played = position.state, COLUMN_NAMES[opinion.played]
    assert state.settings.setup
    routes = yield from solve(state.board, state.settings.setup.bits[state.bits_dropped :])
    solution = Line(state).then(next(route for route in routes if route[0] == opinion.best))
    words = f"{solution.letters} empties the board."
    if not opinion.cost:
        return Reason(words)
    lines = Line(state).then([opinion.played]), solution
    return Reason(f"After {played} there is no solution. {words}", (), lines)


def _short_lines(position: Position, opinion: Opinion, facts: list[Fact]) -> tuple[Line, Line]:
    """Each drop as it would really have gone, and then any bit that the better one sets up for."""
    start, best = position.state._replace(infections=()), [opinion.best]
    for bit, column in (fact.follow_up for fact in facts if fact.follow_up):
        start = start._replace(queue=(start.queue[0], bit, *start.queue[2:]))
        best.append(column)
    return Line(start).then([opinion.played]), Line(start).then(best)


def _compared(goal: Goal, played: Line, best: Line) -> str:
    later = [a_bit(bit) for bit in best.start.queue[1 : len(best.columns)]]
    supposing = f"If {listed(later)} came next" if later else "Played out"
    return f"{supposing}, {_summary(goal, best)}, and {_summary(goal, played)}."


def _summary(goal: Goal, line: Line) -> str:
    column = COLUMN_NAMES[line.columns[0]]
    if line.end.status == "lost":
        return f"{column} would go over the line"
    if goal == "points":
        return f"{column} would head for {line.value:,} points"
    if goal == "safety":
        return f"{column} would leave {counted(line.blocks, 'block')}"
    return f"{column} would leave a {line.value}% chance"
