"""What the coach says around a reason."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.coach.goals import Goal, Grade
from bytefall.games.drop.coach.opinion import Opinion
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.coach.reasons import Reason

MARKS: Final[dict[Grade, str]] = {"blunder": "??", "mistake": "?", "slip": "?!"}
MINUS: Final = "\N{MINUS SIGN}"


class GoalWords(NamedTuple):
    graph: str
    standing: str  # takes the value
    cost: str  # takes the cost, or the best value and the one that is left
    task: str


GOALS: Final[dict[Goal, GoalWords]] = {
    "safety": GoalWords(
        "Safety of the board",
        "SAFETY {}%",
        "cuts your chance of lasting from {best}% to {left}%",
        "KEEP THE BOARD SAFE",
    ),
    "points": GoalWords(
        "The score within reach",
        "HEADING FOR {:,}",
        "costs about {cost:,} points by the end",
        "SCORE THE MOST BY THE END",
    ),
    "win": GoalWords(
        "Chance of winning",
        "WIN CHANCE {}%",
        "cuts your chance of winning from {best}% to {left}%",
        "WIN THE MATCH",
    ),
    "solve": GoalWords("Whether a solution is left", "", "loses the puzzle", "EMPTY THE BOARD"),
}


def question(title: str, opinion: Opinion, tries: Sequence[int]) -> tuple[str, str]:
    if tries:
        return f"{title}: NOT {COLUMN_NAMES[tries[-1]]}.", f"{cost(opinion, tries[-1])} Try again."
    ask = "Find a better column, or press SHOW ME."
    return f"{title}: {opinion.grade.upper()}.", f"{cost(opinion, opinion.played)} {ask}"


def answer(title: str, opinion: Opinion, reason: Reason, tries: Sequence[int]) -> tuple[str, str]:
    if opinion.excuse or opinion.is_hopeless:
        return f"{title}: {'NOT JUDGED' if opinion.excuse else 'TOO LATE'}.", reason.text
    if tries:
        best = COLUMN_NAMES[opinion.best]
        found = "IS RIGHT" if tries[-1] == opinion.best else f"WILL DO, AND {best} IS BEST"
        return f"{title}: {COLUMN_NAMES[tries[-1]]} {found}.", reason.text
    if opinion.grade == "good":
        return f"{title}: GOOD, THOUGH {COLUMN_NAMES[opinion.best]} IS BETTER.", reason.text
    return f"{title}: {opinion.grade.upper()}.", reason.text


def cost(opinion: Opinion, column: int) -> str:
    loss = GOALS[opinion.goal].cost.format(
        cost=opinion.cost_of(column), best=opinion.value, left=opinion.columns.get(column)
    )
    return f"Column {COLUMN_NAMES[column]} {loss}."


def figure(opinion: Opinion, column: int) -> str:
    """On a column's button."""
    if opinion.goal == "solve":
        return "YES" if opinion.columns[column] else "NO"
    if opinion.goal == "points":
        loss = opinion.cost_of(column)
        if loss >= 1000:  # a phone's button has room for four characters
            return f"{MINUS}{round(loss / 1000)}K"
        return f"{MINUS}{loss}" if loss else "BEST"
    return f"{opinion.columns[column]}%"


def standing(opinion: Opinion) -> str:
    if opinion.goal == "solve":
        return "SOLVABLE" if opinion.value else "NO SOLUTION"
    return GOALS[opinion.goal].standing.format(opinion.value)


def circumstances(position: Position) -> list[str]:
    """What the player knew besides the board."""
    state, known = position.state, []
    if state.mode.rises:
        known.append(f"ENCRYPT IN {state.drops_to_rise}")
    if position.drops_left:
        known.append(f"{position.drops_left:,} LEFT")
    if position.waiting:
        known.append(f"{position.waiting} WAITING")
    if position.rival and position.rival.charge:
        known.append(f"{position.rival.charge} CHARGING")
    if state.mode.puzzle:
        known.append(f"BITS {' '.join(map(str, state.queue[: state.bits_left]))}")
    elif position.previews:
        known.append(f"NEXT {' '.join(map(str, position.previews))}")
    return known
