"""A game's settings, and everything that changes as it is played."""

from typing import NamedTuple

from bytefall.games.drop.board import Board
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP, Difficulty, DifficultyName
from bytefall.games.rules import Status


class Settings(NamedTuple):
    difficulty: DifficultyName = "normal"


class State(NamedTuple):
    settings: Settings
    board: Board
    queue: tuple[int, ...]  # the current bit, then the three after it
    deal_stream: int
    reveal_stream: int
    score: int = 0
    drops: int = 0
    drops_to_rise: int = RISE_GAP  # 1 when a row rises after the next drop
    meter: int = 0
    last_chain: int = 0  # the longest cascade of the last turn
    best_chain: int = 0
    decrypted: int = 0
    status: Status = "playing"

    @property
    def difficulty(self) -> Difficulty:
        return DIFFICULTIES[self.settings.difficulty]
