"""A match: two games of the one engine, and what passes between them. Times are match times."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.state import State
from bytefall.games.drop.versus.options import LEVELS, MATCH_TYPES, Level, MatchSettings, MatchType
from bytefall.games.rules import Status

SideName = Literal["player", "cpu"]
Ending = Literal["traced", "target", "bankrupt"]

SIDES: Final[tuple[SideName, ...]] = ("player", "cpu")
RIVAL: Final[dict[SideName, SideName]] = {"player": "cpu", "cpu": "player"}


class Side(NamedTuple):
    game: State  # its own score is all the points that it has made
    landing_stream: int
    score: int  # as the match type counts it
    charge: int = 0  # blocks made, which have not crossed yet
    waiting: int = 0  # blocks that land here after the next drop
    dropped_at_ms: int = 0
    charged_at_ms: int = 0
    sent: int = 0  # blocks, over the whole match
    cancelled: int = 0
    received: int = 0
    timeouts: int = 0


class Match(NamedTuple):
    settings: MatchSettings
    seed: str
    player: Side
    cpu: Side
    status: Status = "playing"  # for the player
    ending: Ending | None = None
    steps: int = 0  # moves of every kind, by both sides
    clock_ms: int = 0  # at the last move
    cpu_exploit_ran: bool = False  # since its last drop

    @property
    def level(self) -> Level:
        return LEVELS[self.settings.level]

    @property
    def match_type(self) -> MatchType:
        return MATCH_TYPES[self.settings.match_type]

    def side(self, name: SideName) -> Side:
        return self.player if name == "player" else self.cpu

    def with_side(self, name: SideName, side: Side) -> "Match":
        return self._replace(player=side) if name == "player" else self._replace(cpu=side)
