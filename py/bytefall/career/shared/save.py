"""One save: a page's progress and its games under way, written together as one piece of text."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Generic, Literal

from bytefall.career.shared.save_format import (
    FORMAT,
    Contents,
    ProgressT,
    SaveKind,
    read_contents,
    upgraded,
)
from bytefall.career.shared.storage import Storage
from bytefall.career.shared.writer import Writer
from bytefall.games.rules import EventT, Rules, SettingsT, StateT
from bytefall.kit.calendar import Moment
from bytefall.kit.errors import BadInput, FromNewerRelease
from bytefall.kit.text import parse_json
from bytefall.play import slots
from bytefall.play.record import SavedGame
from bytefall.play.session import Session

# What was wrong with a save when it was opened.
Damage = Literal["restored", "unreadable", "game-unreadable"]
# Why it is not being written.
Obstacle = Literal["no-room", "newer-release", "other-tab"]


def copy_key(name: str) -> str:
    return f"{name}.copy"


def _aside_keys(name: str) -> Iterator[str]:
    return (f"{name}.unreadable.{number}" for number in count(1))


def set_aside_texts(storage: Storage, name: str) -> list[str]:
    texts = []
    keys = _aside_keys(name)
    while (text := storage.get(next(keys))) is not None:
        texts.append(text)
    return texts


def set_aside(storage: Storage, name: str, text: str) -> bool:
    """Keeps `text` where nothing will overwrite it. False if there is no room."""
    key = next(key for key in _aside_keys(name) if storage.get(key) in (None, text))
    return storage.put(key, text)


class Save(Generic[ProgressT]):
    """Replace `progress`, `keep` or `drop` games, then `commit`: that is one write."""

    progress: ProgressT
    games: dict[str, SavedGame]  # in the order last played
    is_ahead: bool  # whether it holds something that storage lacks
    awaits_pruning: bool  # it is over its limits, but must have a restore point first
    _is_newer: bool  # a newer release wrote it, so it is never written over
    _written: Contents
    _writer: Writer
    _to_set_aside: list[str]

    def __init__(
        self,
        kind: SaveKind[ProgressT],
        storage: Storage,
        clock: Callable[[], Moment] = lambda: Moment(0),
    ) -> None:
        self.kind = kind
        self._storage = storage
        self._clock = clock
        self.damage: Damage | None = None
        self.obstacle: Obstacle | None = None
        self._read()

    # Its games

    def under_way(self, slot: str) -> bool:
        return slot in self.games and not self.games[slot].over

    def keep(self, slot: str, session: Session[Any, Any, Any], link: str = "") -> None:
        """Saves a game as the one last played. That may push out the least recently played."""
        before, saved = self.games.get(slot), session.saved()._replace(link=link)
        if slots.daily_in(slot) and saved.begun:
            saved = saved._replace(began_on=self.began_on(slot))
        is_latest = slot == next(reversed(self.games), None)
        others = {name: game for name, game in self.games.items() if name != slot}
        self.games = (others if is_latest else slots.without_old_checkpoints(others)) | {
            slot: saved
        }
        self.played_ms = self._clock().epoch_ms
        if before is None or before.over != saved.over:
            self._let_go(slots.finished_surplus(self.games))
        if not saved.over and (before is None or before.over):
            self._limit_unfinished()

    def began_on(self, slot: str) -> int:
        """The player's own date when the daily in `slot` began, which may be now."""
        saved = self.games.get(slot)
        return self._clock().local_day if not saved or saved.began_on is None else saved.began_on

    def drop(self, slot: str) -> None:
        if slot in self.games:
            self.games = {name: game for name, game in self.games.items() if name != slot}

    def resume(
        self, slot: str, rules: Rules[SettingsT, StateT, EventT]
    ) -> Session[SettingsT, StateT, EventT] | None:
        if slot not in self.games:
            return None
        saved = self.games[slot]
        # A new setting or move comes with a new version, so any other that is unknown is damage.
        if saved.record.version > rules.version:
            self._leave_alone()
            return None
        try:
            return Session.resume(rules, saved)
        except BadInput:
            self.damage = "game-unreadable"
            self._to_set_aside.append(self._writer.write(self._written))
            self._let_go([slot])
            return None

    def prune(self) -> None:
        """For a save that `awaits_pruning`, once there is a restore point of it."""
        self._unlimited = self.awaits_pruning = False
        self._limit_unfinished()

    def _limit_unfinished(self) -> None:
        """Only as a game is added or room runs out, so that a restored save stays whole."""
        surplus = slots.unfinished_surplus(self.games, self._clock().utc_day)
        self.awaits_pruning = self._unlimited and bool(surplus)
        if not self._unlimited:
            self._let_go(surplus)

    def _let_go(self, surplus: list[str]) -> None:
        if surplus:
            self.games = dict(self.games)
        for slot in surplus:
            game = self.games.pop(slot)
            if not (game.over or "practice" in game.record.marks):
                self.progress = self.kind.forget(self.progress, game.record)

    # Writing it

    def retry(self) -> None:
        """Has the next `commit` write what storage refused, even if nothing more has changed."""
        if self.obstacle == "no-room":
            self.games = dict(self.games)

    def commit(self) -> None:
        """Writes whatever changed. If it cannot, `obstacle` says why, and the game plays on."""
        changed = (
            self.progress is not self._written.progress or self.games is not self._written.games
        )
        if self.obstacle == "other-tab" or not (changed or self._to_set_aside):
            return
        self._written = Contents(FORMAT, self.progress, self.games, self.played_ms, self._unlimited)
        self.is_ahead |= changed
        if self._is_newer:
            return
        if self.replaced_elsewhere():
            self.obstacle = "other-tab"
            return
        text = self._writer.write(self._written)
        self._to_set_aside = [
            kept
            for kept in self._to_set_aside
            if not set_aside(self._storage, self.kind.name, kept)
        ]
        if not self._to_set_aside and self._put(text):
            self.obstacle, self.is_ahead = None, False
        else:
            self.obstacle = "no-room"
            self._limit_unfinished()

    @property
    def is_behind(self) -> bool:
        """Whether storage holds something that this lacks."""
        return self._is_newer or self.replaced_elsewhere()

    def replaced_elsewhere(self) -> bool:
        """Whether another tab has written this save. Its lock says so too, but a moment later."""
        return self._storage.get(self.kind.name) not in (self._stored_text, None)

    def catch_up(self) -> None:
        """Takes up what another tab has written, in place of all that is here."""
        if self.replaced_elsewhere():
            self._read()

    def take_back(self) -> None:
        """This tab is to write it again."""
        if self.obstacle == "other-tab":
            self.obstacle = "no-room" if self.is_ahead else None
        self.catch_up()
        if self._is_newer:
            self._leave_alone()
        self.retry()

    def unsaved(self) -> dict[str, str]:
        """The save's text by its name, if it never reached storage; a backup can still take it."""
        return {self.kind.name: self._writer.write(self._written)} if self.is_ahead else {}

    def _read(self) -> None:
        self.is_ahead = self.awaits_pruning = self._is_newer = False
        self._stored_text = self._storage.get(self.kind.name)
        self._to_set_aside = []
        self._written, self._writer = self._open()
        self.progress, self.games = self._written.progress, self._written.games
        self.played_ms, self._unlimited = self._written.played_ms, self._written.unlimited

    def _leave_alone(self) -> None:
        self._is_newer, self.obstacle = True, "newer-release"

    def _put(self, text: str) -> bool:
        name, storage = self.kind.name, self._storage
        if not storage.put(name, text):
            # The save matters more than its copy: try again in the room that the copy takes.
            copy = storage.get(copy_key(name))
            storage.put(copy_key(name), None)
            if not storage.put(name, text):
                storage.put(copy_key(name), copy)
                return False
        self._stored_text = text
        storage.put(copy_key(name), text)
        return True

    def _open(self) -> tuple[Contents, Writer]:
        for key in (self.kind.name, copy_key(self.kind.name)):
            text = self._storage.get(key)
            if text is None:
                continue
            try:
                data = upgraded(self.kind, parse_json(text, "the save"))
                contents = read_contents(self.kind, data)
            except FromNewerRelease:
                self._leave_alone()
                break
            except BadInput:
                self.damage = "unreadable"
                self._to_set_aside.append(text)
            else:
                self.damage = "restored" if self.damage else None
                return contents, Writer(contents, data)
        return Contents(FORMAT, self.kind.progress_type(), {}), Writer()
