"""The player's bots. One is in the editor, and each keystroke is saved."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Final

from bytefall.bots.source import for_saving, read_source
from bytefall.career.workshop.save import Draft, GameName, Workbench
from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import Opened, PlaceChanged
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.games import GAMES, bare_source, example
from bytefall.ui.workshop.services import Editor

# Drafts share the browser's small store, and the backup, with every game's save.
MAX_BOT_BYTES: Final = 100 * 2**10
MAX_STORED_BYTES: Final = 400 * 2**10
MOST_DRAFTS: Final = 30
LONGEST_NAME: Final = 32
_NEW_NAME: Final = "bot.py"
_NOT_ADDED: Final = "That was not added"


class Drafts:
    def __init__(
        self, shell: Shell, career: Career[Workbench], editor: Editor, on_edit: Callable[[], object]
    ) -> None:
        self._shell, self._career, self._editor = shell, career, editor
        self._on_edit = on_edit
        self.typed_name: str | None = None  # while the bot is being renamed
        self.name_fault = ""
        self._name_before = ""
        editor.on_edit(self._take_edit)

    def feature(self) -> Feature:
        return Feature(listeners={Opened: lambda _: self.show(), PlaceChanged: self._end_renaming})

    @property
    def all(self) -> tuple[Draft, ...]:
        """A save may hold bots that have no name, or the same one."""
        drafts: list[Draft] = []
        saved = self._career.now.drafts or (example("bytefall", "lowest.py"),)
        for at, draft in enumerate(saved):
            if not _stem(draft.name) or _is_taken(draft.name, drafts):
                draft = draft._replace(name=_unused(draft.name, [*drafts, *saved[at + 1 :]]))
            drafts.append(draft)
        return tuple(drafts)

    @property
    def current(self) -> Draft:
        return self.all[0]

    def show(self) -> None:
        self._editor.show(self.current.source)

    def open(self, draft: Draft) -> None:
        """Brings a draft into the editor, adding it if it is new. None is ever overwritten."""
        others = list(self.all)
        if draft in others:
            others.remove(draft)
        elif len(others) >= MOST_DRAFTS:
            raise BadInput(f"there is room for {MOST_DRAFTS} bots. Delete one first")
        else:
            draft = draft._replace(name=_unused(draft.name, others))
            _check_size(draft, others)
        self._keep(draft, *others)
        self.show()

    def start_new(self) -> None:
        game = self.current.game
        self.open(Draft(_unused(_NEW_NAME, self.all), game, bare_source(game)))

    def open_file(self, name: str, data: bytes) -> None:
        source = read_source(data, "the file")
        if not source.strip():
            raise BadInput("the file is empty")
        self.open(Draft(name[-LONGEST_NAME:], _game_of(source) or self.current.game, source))

    def rename(self, typed: str) -> None:
        """While what is typed will not do, the bot has the name that it had before."""
        if self.typed_name is None:
            self._name_before = self.current.name
        self.typed_name = typed[:LONGEST_NAME]
        name, self.name_fault = " ".join(self.typed_name.split()), ""
        if not _stem(name):
            self.name_fault = f"A bot needs a name, so this one is still {self._name_before}."
        elif _is_taken(name, self.all[1:]):
            self.name_fault = f"That name is taken, so this bot is still {self._name_before}."
        self._amend(self.current._replace(name=self._name_before if self.name_fault else name))

    def set_game(self, game: GameName) -> None:
        draft = self.current
        if draft.source == bare_source(draft.game):
            self._amend(draft._replace(game=game, source=bare_source(game)))
            self.show()
        else:
            self._amend(draft._replace(game=game))

    def delete(self) -> None:
        self._keep(*self.all[1:])
        self.show()

    def download(self) -> None:
        draft = self.current
        self._shell.browser.files.save(file_name(draft), for_saving(draft.source))

    def _take_edit(self, source: str) -> None:
        try:
            if len(source) > len(self.current.source):
                _check_size(self.current._replace(source=source), list(self.all[1:]))
        except BadInput as fault:
            self._shell.alerts.show_failure(_NOT_ADDED, fault)
            self._editor.replace(self.current.source)
        else:
            self._shell.alerts.clear_failure(_NOT_ADDED)
            self._amend(self.current._replace(source=source))
            self._on_edit()

    def _end_renaming(self, _: PlaceChanged) -> None:
        self.typed_name, self.name_fault = None, ""

    def _amend(self, draft: Draft) -> None:
        self._keep(draft, *self.all[1:])

    def _keep(self, *drafts: Draft) -> None:
        self._career.update(drafts=drafts)


def file_name(draft: Draft) -> str:
    return (re.sub(r"[^\w-]+", "_", draft.name.removesuffix(".py")).strip("_") or "bot") + ".py"


def _stem(name: str) -> str:
    return name.strip().removesuffix(".py").strip()


def _is_taken(name: str, others: Sequence[Draft]) -> bool:
    return any(_stem(name).casefold() == _stem(other.name).casefold() for other in others)


def _unused(name: str, others: Sequence[Draft]) -> str:
    name = name if _stem(name) else _NEW_NAME
    stem = _stem(name)[: LONGEST_NAME - len(f"{MOST_DRAFTS}.py")]
    names = (f"{stem}{number}.py" if number > 1 else name for number in count(1))
    return next(name for name in names if not _is_taken(name, others))


def _check_size(draft: Draft, others: list[Draft]) -> None:
    if len(draft.source.encode(errors="replace")) > MAX_BOT_BYTES:
        raise too_large("the bot", MAX_BOT_BYTES)
    if len(json.dumps([draft, *others])) > MAX_STORED_BYTES:
        raise too_large("with your other bots, it", MAX_STORED_BYTES)


def _game_of(source: str) -> GameName | None:
    """The one game whose view it seems to read."""
    quoted = set(re.findall(r"""["'](\w+)["']""", source))
    games = [name for name, game in GAMES.items() if quoted & game.view.keys()]
    return games[0] if len(games) == 1 else None
