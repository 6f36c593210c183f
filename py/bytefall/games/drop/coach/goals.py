"""What a game is played for, and how much of that a drop may give away."""

from typing import Final, Literal

from bytefall.games.drop.modes import Mode

Goal = Literal["solve", "points", "win", "safety"]
Grade = Literal["blunder", "mistake", "slip", "good", "best"]

# The least that a drop of each grade costs: in points, or in percentage points of a chance.
_POINTS: Final[dict[Grade, int]] = {"blunder": 120, "mistake": 60, "slip": 25, "good": 1, "best": 0}
_CHANCE: Final[dict[Grade, int]] = {"blunder": 15, "mistake": 7, "slip": 3, "good": 1, "best": 0}
COSTLY: Final[tuple[Grade, ...]] = ("blunder", "mistake", "slip")


def solo_goal(mode: Mode) -> Goal:
    if mode.puzzle:
        return "solve"
    return "points" if mode.bits or mode.seconds else "safety"


def grade_of(cost: int, goal: Goal) -> Grade:
    grades = _POINTS if goal == "points" else _CHANCE
    return next(grade for grade, least in grades.items() if cost >= least)
