"""One side's move as the match sees it: blocks made, cancelled and landed, and points counted."""

from typing import Final

from bytefall.games.drop.blocks import CRACKED_LAYER
from bytefall.games.drop.board import overflowing
from bytefall.games.drop.events import BonusPaid, Decrypted, Event
from bytefall.games.drop.state import State
from bytefall.games.drop.turn import Turn
from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    Charged,
    FightEvent,
    MatchEvent,
    MatchWon,
    ScoreMoved,
)
from bytefall.games.drop.versus.state import RIVAL, Ending, Match, SideName
from bytefall.kit.rng import Rng

POINTS_PER_BLOCK: Final = 30
MOST_PER_ATTACK: Final = 14
BATCH: Final = 14


def blocks_for(points: int) -> int:
    """Those that one attack makes."""
    return min(MOST_PER_ATTACK, points // POINTS_PER_BLOCK)


class Bout:
    """Works on scratch copies of both sides; `finish` puts the match together again."""

    def __init__(self, match: Match, name: SideName) -> None:
        self._match = match
        self._name = name
        self._own = match.side(name)
        self._rival = match.side(RIVAL[name])
        self._spent_score = self._own.game.score  # points up to here have made their blocks
        self._events: list[MatchEvent] = []
        self._copied = 0  # of the board's events

    def exchange(self, turn: Turn) -> None:
        """Attacks with the drop's points, then takes what is waiting. The CPU takes one batch."""
        self.attack(turn)
        while self._own.waiting:
            self._land_batch(turn)
            turn.cascade()
            if overflowing(turn.board):
                return
            self.attack(turn)
            if self._name == "cpu" and not self._match.settings.two_players:
                return

    def attack(self, turn: Turn) -> None:
        self._copy(turn.events)
        blocks = blocks_for(turn.score - self._spent_score)
        self._spent_score = turn.score
        own, rival = self._own, self._rival
        waiting = min(blocks, own.waiting)
        charging = min(blocks - waiting, rival.charge)
        if cancelled := waiting + charging:
            own = own._replace(waiting=own.waiting - waiting, cancelled=own.cancelled + cancelled)
            self._rival = rival._replace(charge=rival.charge - charging)
            self._tell(Cancelled(waiting, charging))
        if rest := blocks - cancelled:
            own = own._replace(charge=own.charge + rest, charged_at_ms=self._match.clock_ms)
            self._tell(Charged(rest, own.charge))
        self._own = own

    def finish(self, game: State, events: tuple[Event, ...]) -> tuple[Match, list[MatchEvent]]:
        self._copy(events)
        self._count_points(game.score - self._own.game.score, events)
        dropped = game.drops > self._own.game.drops
        dropped_at_ms = self._match.clock_ms if dropped else self._own.dropped_at_ms
        self._own = self._own._replace(game=game, dropped_at_ms=dropped_at_ms)
        match = self._match.with_side(self._name, self._own)
        match = match.with_side(RIVAL[self._name], self._rival)
        if ending := self._ending():
            winner = RIVAL[self._name] if ending == "traced" else self._name
            match = match._replace(status="won" if winner == "player" else "lost", ending=ending)
            self._events.append(MatchEvent(winner, MatchWon(ending)))
        return match, self._events

    def _tell(self, event: FightEvent) -> None:
        self._events.append(MatchEvent(self._name, event))

    def _copy(self, events: list[Event] | tuple[Event, ...]) -> None:
        self._events += [MatchEvent(self._name, event) for event in events[self._copied :]]
        self._copied = len(events)

    def _land_batch(self, turn: Turn) -> None:
        own = self._own
        blocks = min(BATCH, own.waiting)
        self._tell(BatchArrived(blocks, own.waiting - blocks))
        rng = Rng(own.landing_stream)
        size = len(turn.board)
        for _ in range(blocks):
            if room := [column for column in range(size) if len(turn.board[column]) <= size]:
                turn.land(rng.choice(room), CRACKED_LAYER)
        self._own = own._replace(
            landing_stream=rng.state, waiting=own.waiting - blocks, received=own.received + blocks
        )

    def _count_points(self, points: int, events: tuple[Event, ...]) -> None:
        match_type, rival_loses = self._match.match_type, 0
        if match_type.has_pool:
            points = rival_loses = min(points, self._rival.score)
        elif match_type.drains:
            rival_loses = min(sum(map(_draining_points, events)), self._rival.score)
        if points:
            self._own = self._own._replace(score=self._own.score + points)
            self._tell(ScoreMoved(points, self._own.score))
        if rival_loses:
            self._rival = self._rival._replace(score=self._rival.score - rival_loses)
            lost = ScoreMoved(-rival_loses, self._rival.score)
            self._events.append(MatchEvent(RIVAL[self._name], lost))

    def _ending(self) -> Ending | None:
        """Overflowing loses, whatever the same turn scored."""
        match_type = self._match.match_type
        if overflowing(self._own.game.board):
            return "traced"
        if match_type.has_target and self._own.score >= self._match.settings.target:
            return "target"
        if match_type.has_pool and self._rival.score == 0:
            return "bankrupt"
        return None


def _draining_points(event: Event) -> int:
    if isinstance(event, BonusPaid) or (isinstance(event, Decrypted) and event.link >= 2):
        return event.points
    return 0
