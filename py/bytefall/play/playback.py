"""Stepping through a record, forwards and backwards. Its events pay nothing."""

from typing import Final, Generic

from bytefall.games.rules import EventT, Refused, Rules, SettingsT, StateT
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.play.session import Session

_MOVES_PER_WAYPOINT: Final = 32


class Playback(Generic[SettingsT, StateT, EventT]):
    def __init__(self, rules: Rules[SettingsT, StateT, EventT], record: Record) -> None:
        self.record = record
        self.moves = record.moves.split()
        self.position = 0
        self.session = Session(rules, record)
        self._waypoints = [self.session.state]

    @property
    def at_end(self) -> bool:
        return self.position == len(self.moves)

    def forward(self) -> tuple[EventT, ...]:
        """Plays the next move. Raises BadInput if the record has one that the rules refuse."""
        try:
            events = self.session.play(self.moves[self.position])
        except Refused as refusal:
            raise BadInput(f"move {self.position + 1} cannot be played: {refusal}") from None
        self.position += 1
        if self.position == len(self._waypoints) * _MOVES_PER_WAYPOINT:
            self._waypoints.append(self.session.state)
        return events

    def run_to_end(self) -> Work[None]:
        while not self.at_end:
            self.forward()
            yield

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self.moves)))
        waypoint = min(position // _MOVES_PER_WAYPOINT, len(self._waypoints) - 1)
        self.position = waypoint * _MOVES_PER_WAYPOINT
        self.session.state = self._waypoints[waypoint]
        self.session.record = self.record._replace(moves=" ".join(self.moves[: self.position]))
        while self.position < position:
            self.forward()
