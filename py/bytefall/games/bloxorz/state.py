"""What a game of Bloxorz is dealt, and where it stands."""

from typing import Literal, NamedTuple

from bytefall.games.bloxorz.stage import Cell, Stage
from bytefall.games.rules import Status


class Settings(NamedTuple):
    """The whole stage as dealt. The other fields only label it: the rules never read them."""

    stage: Stage
    source: Literal["campaign", "daily", "endless", "custom"] = "custom"
    number: int = 0  # within its source
    par: int | None = None


class State(NamedTuple):
    stage: Stage
    # One cell under a standing block. Two under a lying block, the left or upper one first,
    # or under two cubes, the steered one first.
    cells: tuple[Cell, ...]
    bridges: tuple[Cell, ...]  # the bridge tiles that are open, sorted
    split: bool = False
    moves: int = 0
    status: Status = "playing"

    @property
    def standing(self) -> bool:
        return len(self.cells) == 1

    @property
    def pieces(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells under the block, or under each cube. The steered piece comes first."""
        return tuple((cell,) for cell in self.cells) if self.split else (self.cells,)
