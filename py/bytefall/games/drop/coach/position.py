"""A drop that is about to be made, and what it is played for."""

from typing import NamedTuple

from bytefall.games.drop.coach.goals import Goal
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.search.lookahead import Rival, View, view_of
from bytefall.games.drop.state import State


class Position(NamedTuple):
    state: State
    goal: Goal
    drops_left: int = 0  # this one included, where the goal is points
    waiting: int = 0  # in a match, the blocks that land after this drop
    rival: Rival | None = None
    previews: tuple[int, ...] = ()  # the bits that the player was shown after this one

    @property
    def view(self) -> View:
        return view_of(self.state)._replace(waiting=self.waiting, previews=self.previews)

    @property
    def open_columns(self) -> list[int]:
        shut = (blocked_column(self.state), *self.state.barred_columns)
        return [column for column in range(len(self.state.board)) if column not in shut]

    def lasts(self, drops: int) -> bool:
        """Whether there are so many drops to come, this one included."""
        return self.goal != "points" or self.drops_left >= drops
