"""The player's bots. One is in the editor, and each keystroke is saved."""

import json
import re
from collections.abc import Callable
from itertools import count
from typing import Any, Final

from bytefall.bots.source import for_saving, read_source
from bytefall.career.workshop.save import Draft, GameName, Workbench
from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import Opened
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.games import GAMES, example
from bytefall.ui.workshop.services import Editor

# Drafts share the browser's small store, and the backup, with every game's save.
MAX_BOT_BYTES: Final = 100 * 2**10
MAX_STORED_BYTES: Final = 400 * 2**10
MOST_DRAFTS: Final = 30
LONGEST_NAME: Final = 32


class Drafts:
    def __init__(
        self, shell: Shell, career: Career[Workbench], editor: Editor, on_edit: Callable[[], object]
    ) -> None:
        self._shell, self._career, self._editor = shell, career, editor
        self._on_edit = on_edit
        editor.on_edit(self._take_edit)

    def feature(self) -> Feature:
        return Feature(listeners={Opened: lambda _: self.show()})

    @property
    def all(self) -> tuple[Draft, ...]:
        return self._career.now.drafts or (example("bytefall", "lowest.py"),)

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
            draft = draft._replace(name=self._unused(draft.name))
            _check_size(draft, others)
        self._keep(draft, *others)
        self.show()

    def open_file(self, name: str, data: bytes) -> None:
        source = read_source(data, "the file")
        if not source.strip():
            raise BadInput("the file is empty")
        self.open(Draft(name[-LONGEST_NAME:], _game_of(source) or self.current.game, source))

    def change(self, **changes: Any) -> None:
        self._keep(self.current._replace(**changes), *self.all[1:])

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
            self._shell.alerts.show(f"That was not added: {fault}.")
            self._editor.replace(self.current.source)
        else:
            self.change(source=source)
            self._on_edit()

    def _keep(self, *drafts: Draft) -> None:
        self._career.update(drafts=drafts)

    def _unused(self, name: str) -> str:
        stem, taken = name.removesuffix(".py"), {draft.name for draft in self.all}
        names = (f"{stem}{number}.py" if number > 1 else name for number in count(1))
        return next(name for name in names if name not in taken)


def file_name(draft: Draft) -> str:
    return (re.sub(r"[^\w-]+", "_", draft.name.removesuffix(".py")).strip("_") or "bot") + ".py"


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
