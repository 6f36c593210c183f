"""A small clause-learning SAT solver that works in slices.

A literal is an even number for a variable, and the next odd number for its negation.
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import Final

from bytefall.games.arcade.common import OutOfEffort
from bytefall.kit.work import Work

Clause = list[int]

_SLICE: Final = 400  # literals propagated between yields
_RESTART: Final = 60  # conflicts
_DECAY: Final = 0.93
_KEPT_LEARNED: Final = 1500


class Solver:
    def __init__(self, effort: int) -> None:
        self.effort = effort
        self.holds: list[bool] = []  # by literal; neither of a variable's holds until it is set
        self._implied: list[list[int]] = []  # by literal: what its being false implies
        self._watchers: list[list[Clause]] = []
        self._level: list[int] = []  # this and the next four are by variable
        self._reason: list[Clause] = []
        self._activity: list[float] = []
        self._last: list[int] = []
        self._queued: list[bool] = []
        self._queue: list[tuple[float, int]] = []
        self._trail: list[int] = []
        self._decisions: list[int] = []  # where each level starts on the trail
        self._propagated = 0
        self._learned: list[tuple[int, Clause]] = []  # each with the number of levels in it
        self._bump = 1.0
        self._impossible = False

    def variable(self) -> int:
        literal = len(self.holds)
        self.holds += (False, False)
        self._implied += ([], [])
        self._watchers += ([], [])
        self._level.append(0)
        self._reason.append([])
        self._activity.append(0.0)
        self._last.append(literal ^ 1)
        self._queued.append(True)
        self._queue.append((0.0, literal >> 1))
        return literal

    def add(self, literals: Iterable[int]) -> None:
        """One of `literals` must hold."""
        self._back_to(0)
        clause = []
        for literal in literals:
            if self.holds[literal]:
                return
            if not self.holds[literal ^ 1]:
                clause.append(literal)
        if not clause:
            self._impossible = True
        elif len(clause) == 1:
            self._assign(clause[0], clause)
        else:
            self._attach(clause)

    def solve(self) -> Work[bool]:
        """If it is true, `holds` is a model until the next clause is added."""
        conflicts = 0
        pause = self.effort - _SLICE
        while not self._impossible:
            if self.effort < pause:
                yield
                pause = self.effort - _SLICE
                if self.effort < 0:
                    raise OutOfEffort
            conflict = self._propagate()
            if conflict is None:
                if not self._decide():
                    return True
            elif self._decisions:
                self._learn(conflict)
                conflicts += 1
                if conflicts % _RESTART == 0:
                    self._restart()
            else:
                self._impossible = True
        return False

    def _assign(self, literal: int, reason: Clause) -> None:
        self.holds[literal] = True
        self._level[literal >> 1] = len(self._decisions)
        self._reason[literal >> 1] = reason
        self._trail.append(literal)

    def _attach(self, clause: Clause) -> None:
        if len(clause) == 2:
            self._implied[clause[0]].append(clause[1])
            self._implied[clause[1]].append(clause[0])
        else:
            self._watchers[clause[0]].append(clause)
            self._watchers[clause[1]].append(clause)

    def _propagate(self) -> Clause | None:
        """Returns a clause that has become false. The first two literals of each are watched."""
        holds, trail, watchers = self.holds, self._trail, self._watchers
        while self._propagated < len(trail):
            false = trail[self._propagated] ^ 1
            self._propagated += 1
            self.effort -= 1
            for literal in self._implied[false]:
                if not holds[literal]:
                    if holds[literal ^ 1]:
                        return [literal, false]
                    self._assign(literal, [literal, false])
            waiting = iter(watchers[false])
            kept: list[Clause] = []
            watchers[false] = kept
            for clause in waiting:
                other = clause[0]
                if other == false:
                    other = clause[0] = clause[1]
                    clause[1] = false
                if holds[other]:
                    kept.append(clause)
                    continue
                for at in range(2, len(clause)):
                    literal = clause[at]
                    if not holds[literal ^ 1]:
                        clause[1], clause[at] = literal, false
                        watchers[literal].append(clause)
                        break
                else:
                    kept.append(clause)
                    if holds[other ^ 1]:
                        kept.extend(waiting)
                        return clause
                    self._assign(other, clause)
        return None

    def _decide(self) -> bool:
        while self._queue:
            _, variable = heappop(self._queue)
            self._queued[variable] = False
            literal = self._last[variable]
            if not (self.holds[literal] or self.holds[literal ^ 1]):
                self._decisions.append(len(self._trail))
                self._assign(literal, [])
                return True
        return False

    def _learn(self, conflict: Clause) -> None:
        """Learns the clause at the first unique implication point, and jumps back to use it."""
        level, reason = self._level, self._reason
        seen: set[int] = set()
        earlier = []
        pending, at = 0, len(self._trail)
        while True:
            for literal in conflict:
                variable = literal >> 1
                if variable not in seen and level[variable]:
                    seen.add(variable)
                    self._activity[variable] += self._bump
                    self._queued[variable] = False
                    if level[variable] == len(self._decisions):
                        pending += 1
                    else:
                        earlier.append(literal)
            at -= 1
            while self._trail[at] >> 1 not in seen:
                at -= 1
            pending -= 1
            if not pending:
                break
            conflict = reason[self._trail[at] >> 1]
        needed = [literal for literal in earlier if not self._follows(literal, seen)]
        needed.sort(key=lambda literal: -level[literal >> 1])
        clause = [self._trail[at] ^ 1, *needed]
        self._back_to(level[needed[0] >> 1] if needed else 0)
        if needed:
            self._attach(clause)
        if len(clause) > 2:
            self._learned.append((len({level[literal >> 1] for literal in needed}), clause))
        self._assign(clause[0], clause)
        self._bump /= _DECAY

    def _follows(self, literal: int, seen: set[int]) -> bool:
        reason = self._reason[literal >> 1]
        for cause in reason:
            if cause >> 1 not in seen and self._level[cause >> 1]:
                return False
        return bool(reason)

    def _back_to(self, level: int) -> None:
        if level >= len(self._decisions):
            return
        start = self._decisions[level]
        for literal in self._trail[start:]:
            variable = literal >> 1
            self.holds[literal] = False
            self._last[variable] = literal
            if not self._queued[variable]:
                self._queued[variable] = True
                heappush(self._queue, (-self._activity[variable], variable))
        del self._trail[start:], self._decisions[level:]
        self._propagated = start

    def _restart(self) -> None:
        """Also scales the activities down, and forgets the looser half of too many clauses."""
        self._back_to(0)
        self._activity = [activity / self._bump for activity in self._activity]
        self._bump = 1.0
        self._queue = [(-activity, at) for at, activity in enumerate(self._activity)]
        self._queued = [True] * len(self._queue)
        heapify(self._queue)
        if len(self._learned) > 2 * _KEPT_LEARNED:
            self._learned.sort(key=lambda entry: entry[0])
            forgotten = {id(clause) for _, clause in self._learned[_KEPT_LEARNED:]}
            for clauses in self._watchers:
                clauses[:] = [clause for clause in clauses if id(clause) not in forgotten]
            del self._learned[_KEPT_LEARNED:]
