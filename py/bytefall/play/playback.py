"""Stepping through a record, forwards and backwards. Its events pay nothing."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Final, Generic

from bytefall.games.rules import EventT, Refused, Rules, SettingsT, StateT
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.play.session import Session, unplayable

# A state is kept every so many moves, so that a jump plays few of them and memory stays bounded.
_LEAST_STRIDE: Final = 16
_MOST_CHECKPOINTS: Final = 1024


class Playback(Generic[SettingsT, StateT, EventT]):
    def __init__(self, rules: Rules[SettingsT, StateT, EventT], record: Record) -> None:
        self.record = record
        self.moves = record.moves.split()
        self.position = 0
        self._session = Session(rules, record)
        self.rules = self._session.rules
        self.settings = self._session.settings
        self.state = self._session.state
        self._stride = max(_LEAST_STRIDE, len(self.moves) // _MOST_CHECKPOINTS + 1)
        self._checkpoints = [self.state]
        self.ending = self.state  # right once it has been played through

    @property
    def at_end(self) -> bool:
        return self.position == len(self.moves)

    @property
    def session(self) -> Session[SettingsT, StateT, EventT]:
        """The game so far. It spells out every move, so a loop should read `state` instead."""
        self._session.state = self.state
        self._session.record = self.record._replace(moves=" ".join(self.moves[: self.position]))
        return self._session

    def forward(self) -> tuple[EventT, ...]:
        """Plays the next move. Raises BadInput if the record has one that the rules refuse."""
        state, events = self._next()
        self._step_to(state)
        return events

    def run_to_end(self) -> Work[None]:
        while not self.at_end:
            self.forward()
            yield

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self.moves)))
        checkpoint = min(position // self._stride, len(self._checkpoints) - 1)
        if not checkpoint * self._stride <= self.position <= position:
            self._jump_to(checkpoint)
        while self.position < position:
            self.forward()

    def seek_until(self, measure: Callable[[StateT], float], limit: float) -> None:
        """Goes to the last position within `limit`, by a measure that never falls."""
        checkpoint = max(0, bisect_right(self._checkpoints, limit, key=measure) - 1)
        if self.position < checkpoint * self._stride or measure(self.state) > limit:
            self._jump_to(checkpoint)
        while not self.at_end and measure(state := self._next()[0]) <= limit:
            self._step_to(state)

    def _next(self) -> tuple[StateT, tuple[EventT, ...]]:
        try:
            return self.rules.step(self.state, self.moves[self.position])
        except Refused as refusal:
            raise unplayable(self.position + 1, refusal) from None

    def _step_to(self, state: StateT) -> None:
        self.state = state
        self.position += 1
        if self.at_end:
            self.ending = state
        if self.position == len(self._checkpoints) * self._stride:
            self._checkpoints.append(state)

    def _jump_to(self, checkpoint: int) -> None:
        self.position, self.state = checkpoint * self._stride, self._checkpoints[checkpoint]
