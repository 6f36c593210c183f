"""An achievement, and the short ways to write one."""

from typing import Literal, NamedTuple

Counts = Literal["total", "best", "current"]
Kind = Literal["standard", "hidden", "impossible"]


class Achievement(NamedTuple):
    name: str
    task: str
    counter: str
    goal: int
    counts: Counts
    kind: Kind = "standard"


def total(name: str, task: str, counter: str, goal: int = 1) -> Achievement:
    return Achievement(name, task, counter, goal, "total")


def best(name: str, task: str, counter: str, goal: int) -> Achievement:
    return Achievement(name, task, counter, goal, "best")


def secret(name: str, task: str, counter: str) -> Achievement:
    return Achievement(name, task, counter, 1, "total", "hidden")


def impossible(achievement: Achievement) -> Achievement:
    return achievement._replace(kind="impossible")


Groups = dict[str, tuple[Achievement, ...]]
