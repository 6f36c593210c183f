"""One game being played: it takes moves, keeps their log, undoes them and resumes."""

import json
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, Self

from bytefall.games.rules import (
    EventT,
    Refused,
    Rules,
    SettingsT,
    StateT,
    Summary,
    UnknownMove,
    newer_game,
)
from bytefall.kit.errors import BadInput, Unknown, excerpt
from bytefall.kit.plain import from_plain, layout, to_plain
from bytefall.play.record import Record, SavedGame

# Undoing further back than this replays the record, which keeps memory flat in a long game.
_STATES_KEPT = 64


class Session(Generic[SettingsT, StateT, EventT]):
    def __init__(self, rules: Rules[SettingsT, StateT, EventT], record: Record) -> None:
        """Stands at the start of `record`'s game. Use `new`, `replay` or `resume`."""
        if record.game != rules.name:
            raise BadInput(f"this is a game of {excerpt(record.game)}, not of {rules.name}")
        self.rules = rules = rules.of_version(record.version)
        self.record = record._replace(moves="")
        try:
            self.settings = from_plain(
                rules.settings_type, record.settings, "settings", strict=True
            )
            self.state = rules.start(self.settings, record.seed)
        except Unknown:
            raise newer_game() from None
        self.elapsed_ms = 0
        self.ended = False  # by the player, in a game that the rules would never end
        self._earlier: deque[StateT] = deque(maxlen=_STATES_KEPT)

    @classmethod
    def new(
        cls,
        rules: Rules[SettingsT, StateT, EventT],
        settings: SettingsT,
        seed: str,
        *,
        practice: bool = False,
    ) -> Self:
        marks = ("practice",) if practice else ()
        return cls(rules, Record(rules.name, rules.version, to_plain(settings), seed, marks=marks))

    @classmethod
    def replay(cls, rules: Rules[SettingsT, StateT, EventT], record: Record) -> Self:
        """Plays every move of `record` again. Raises BadInput if the rules refuse one."""
        session = cls(rules, record)
        for number, move in enumerate(record.moves.split(), start=1):
            try:
                session._advance(move)
            except Refused as refusal:
                raise unplayable(number, refusal) from None
        session.record = record
        return session

    @classmethod
    def resume(cls, rules: Rules[SettingsT, StateT, EventT], saved: SavedGame) -> Self:
        """Carries on from the checkpoint, or replays the record if that is stale or missing."""
        if saved.seal == _seal(
            rules.of_version(saved.record.version), saved.record, saved.checkpoint
        ):
            session = cls(rules, saved.record)
            session.record = saved.record
            state = json.loads(saved.checkpoint)
            session.state = from_plain(
                session.rules.state_type, state, "checkpoint", positional=True
            )
        else:
            session = cls.replay(rules, saved.record)
        session.elapsed_ms = saved.elapsed_ms
        return session

    @property
    def summary(self) -> Summary:
        return self.rules.summary(self.state)

    @property
    def over(self) -> bool:
        return self.ended or self.summary.status != "playing"

    @property
    def practice(self) -> bool:
        return "practice" in self.record.marks

    def play(self, move: str) -> tuple[EventT, ...]:
        """Makes a move and logs it. Raises Refused, changing nothing, if it is not legal."""
        if move.split() != [move]:
            raise Refused("that is not a move")
        events = self._advance(move)
        log = self.record.moves
        self.record = self.record._replace(moves=f"{log} {move}" if log else move)
        return events

    def undo(self) -> None:
        """Takes back the last move and marks the record. The move would play out the same."""
        if not self.record.moves:
            raise Refused("there is nothing to undo")
        self.record = self.record._replace(moves=self.record.moves.rpartition(" ")[0])
        self.mark("undo")
        if self._earlier:
            self.state = self._earlier.pop()
        else:
            again = self.replay(self.rules, self.record)
            self.state, self._earlier = again.state, again._earlier

    def rewind(self) -> None:
        """Takes back every move."""
        self.record = self.record._replace(moves="")
        self.mark("undo")
        self.state = self.rules.start(self.settings, self.record.seed)
        self._earlier.clear()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If what follows a move is Refused, it is as if the move had never been made."""
        record, state = self.record, self.state
        try:
            yield
        except Refused:
            if self.record is not record:
                self._earlier.pop()
            self.record, self.state = record, state
            raise

    def mark(self, mark: str) -> None:
        if mark not in self.record.marks:
            self.record = self.record._replace(marks=(*self.record.marks, mark))

    def saved(self) -> SavedGame:
        checkpoint = json.dumps(self.state, separators=(",", ":"))
        seal = _seal(self.rules, self.record, checkpoint)
        return SavedGame(self.record, checkpoint, seal, self.elapsed_ms, self.over)

    def _advance(self, move: str) -> tuple[EventT, ...]:
        state, events = self.rules.step(self.state, move)
        self._earlier.append(self.state)
        self.state = state
        return events


def unplayable(number: int, refusal: Refused) -> BadInput:
    """For a move of a record, counted from 1."""
    if isinstance(refusal, UnknownMove):
        return newer_game()
    return BadInput(f"move {number} cannot be played: {refusal}")


def _seal(rules: Rules[Any, Any, Any], record: Record, checkpoint: str) -> int:
    state_type: Any = rules.state_type
    parts = (layout(state_type), record.seed, record.moves, checkpoint)
    return zlib.crc32("\n".join(parts).encode(errors="replace"))
