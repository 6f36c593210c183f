"""One save: a page's progress and its games under way, written together as one piece of text."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from bytefall.career.storage import Storage
from bytefall.career.writer import Writer
from bytefall.games.rules import EventT, Rules, SettingsT, StateT
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain
from bytefall.kit.text import parse_json
from bytefall.play.record import SavedGame
from bytefall.play.session import Session

ProgressT = TypeVar("ProgressT")

FORMAT: Final = 1
FINISHED_GAMES_KEPT: Final = 20

# What was wrong with a save when it was opened.
Damage = Literal["restored", "unreadable", "game-unreadable"]
# Why it is not being written.
Obstacle = Literal["no-room", "newer-release", "other-tab"]


class SaveKind(NamedTuple, Generic[ProgressT]):
    name: str  # its key in storage and in a backup
    title: str
    progress_type: type[ProgressT]  # a NamedTuple with a default for every field
    describe: Callable[[ProgressT], str]  # a few words, to tell two saves apart


class Contents(NamedTuple):
    format: int
    progress: Any
    games: dict[str, SavedGame]


class FromNewerRelease(BadInput):
    pass


def read_contents(kind: SaveKind[Any], data: object) -> Contents:
    """Checks a save's plain data, and types it."""
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise FromNewerRelease(f"the {kind.title} save comes from a newer release")
    contents = from_plain(Contents, data, kind.name)
    progress = from_plain(kind.progress_type, contents.progress, f"{kind.name}.progress")
    return contents._replace(progress=progress)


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

    def __init__(self, kind: SaveKind[ProgressT], storage: Storage) -> None:
        self.kind = kind
        self.damage: Damage | None = None
        self.obstacle: Obstacle | None = None
        self._storage = storage
        self._stored_text = storage.get(kind.name)
        self._to_set_aside: list[str] = []
        self._written, self._writer = self._open()
        self.progress: ProgressT = self._written.progress
        self.games = self._written.games

    def keep(self, slot: str, session: Session[Any, Any, Any]) -> None:
        """Saves a game in a slot. Only finished games are ever dropped to make room."""
        games = {name: game for name, game in self.games.items() if name != slot}
        finished = [name for name, game in games.items() if game.over]
        for name in finished[:-FINISHED_GAMES_KEPT]:
            del games[name]
        self.games = games | {slot: session.saved()}

    def drop(self, slot: str) -> None:
        if slot in self.games:
            self.games = {name: game for name, game in self.games.items() if name != slot}

    def resume(
        self, slot: str, rules: Rules[SettingsT, StateT, EventT]
    ) -> Session[SettingsT, StateT, EventT] | None:
        if slot not in self.games:
            return None
        try:
            return Session.resume(rules, self.games[slot])
        except BadInput:
            self.damage = "game-unreadable"
            self._to_set_aside.append(self._writer.write(self._written))
            self.drop(slot)
            return None

    def retry(self) -> None:
        """Has the next `commit` write what storage refused, even if nothing more has changed."""
        if self.obstacle == "no-room":
            self.games = dict(self.games)

    def commit(self) -> None:
        """Writes whatever changed. If it cannot, `obstacle` says why, and the game plays on."""
        changed = (
            self.progress is not self._written.progress or self.games is not self._written.games
        )
        if self.obstacle in ("newer-release", "other-tab") or not (changed or self._to_set_aside):
            return
        name = self.kind.name
        if self.replaced_elsewhere():
            self.obstacle = "other-tab"
            return
        self._written = Contents(FORMAT, self.progress, self.games)
        text = self._writer.write(self._written)
        self._to_set_aside = [
            kept for kept in self._to_set_aside if not set_aside(self._storage, name, kept)
        ]
        self.obstacle = None if not self._to_set_aside and self._put(text) else "no-room"

    def replaced_elsewhere(self) -> bool:
        """Whether another tab has written this save. Its lock says so too, but a moment later."""
        return self._storage.get(self.kind.name) not in (self._stored_text, None)

    def catch_up(self) -> None:
        """For a save that tabs share, and no one tab owns: takes up what another has written."""
        if self.replaced_elsewhere():
            self._stored_text = self._storage.get(self.kind.name)
            self._written, self._writer = self._open()
            self.progress, self.games = self._written.progress, self._written.games

    def unsaved(self) -> dict[str, str]:
        """The save's text by its name, if storage has refused it; a backup can still take it."""
        if self.obstacle != "no-room":
            return {}
        return {self.kind.name: self._writer.write(self._written)}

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
                data = parse_json(text, "the save")
                contents = read_contents(self.kind, data)
            except FromNewerRelease:
                self.obstacle = "newer-release"
                break
            except BadInput:
                self.damage = "unreadable"
                self._to_set_aside.append(text)
            else:
                self.damage = "restored" if self.damage else None
                return contents, Writer(contents, data)
        return Contents(FORMAT, self.kind.progress_type(), {}), Writer()
