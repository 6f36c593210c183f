"""The wheels that the player has picked. micropip installs them into each new sandbox."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import size_in_words
from bytefall.ui.shell.events import Opened
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.services import PickedFile
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.sandbox import Question, Reply
from bytefall.ui.workshop.services import Shelf

MAX_WHEELS_BYTES: Final = 10 * 2**20
MOST_WHEELS: Final = 20


class Wheel(NamedTuple):
    label: str  # the file's name until it is installed, and then the library's, with its version
    base64: str

    @property
    def library(self) -> str:
        return self.label.split(" ")[0].lower()

    @property
    def size(self) -> int:
        return len(self.base64) * 3 // 4


class LibrariesRead(NamedTuple):
    """Wheels from an earlier visit have been found."""


class LibrariesChanged(NamedTuple):
    """A wheel has been picked or removed."""


class Libraries:
    def __init__(self, shell: Shell) -> None:
        self._browser, self._events = shell.browser, shell.events
        self._shelf = Shelf(shell.browser)
        self.wheels: list[Wheel] = []
        self.on_trial: Wheel | None = None  # it joins the rest if micropip accepts it
        self.fault = ""

    def feature(self) -> Feature:
        return Feature(listeners={Opened: lambda _: self._shelf.get(self._take_stored)})

    def pick(self) -> None:
        self.fault = ""
        self._browser.files.pick(MAX_WHEELS_BYTES, self._take_file)

    def remove(self, wheel: Wheel) -> None:
        self.fault = ""
        self._store([kept for kept in self.wheels if kept is not wheel])
        self._events.emit(LibrariesChanged())

    def installs(self) -> list[Question]:
        questions = [Question("install", wheel.base64) for wheel in self.wheels]
        if new := self.on_trial:
            accept, refuse = partial(self._accept, new), partial(self._turn_down, new)
            questions.append(Question("install", new.base64, answered=accept, failed=refuse))
        return questions

    def _take_stored(self, stored: object) -> None:
        try:
            self.wheels = list(from_plain(tuple[Wheel, ...], stored or [], "the libraries"))
        except BadInput:
            self.fault = "Your libraries could not be read. Add them again."
        if self.wheels:
            self._events.emit(LibrariesRead())

    def _take_file(self, file: PickedFile) -> None:
        name = file["name"][:100]
        if file["size"] + sum(wheel.size for wheel in self.wheels) > MAX_WHEELS_BYTES:
            self._refuse(name, f"the limit is {size_in_words(MAX_WHEELS_BYTES)} of wheels in all")
        elif len(self.wheels) >= MOST_WHEELS:
            self._refuse(name, f"the limit is {MOST_WHEELS} wheels")
        elif file["base64"] is None:
            self._refuse(name, "the file could not be opened")
        else:
            self.on_trial = Wheel(name, file["base64"])
            self._events.emit(LibrariesChanged())

    def _accept(self, wheel: Wheel, label: str) -> None:
        self.on_trial, wheel = None, wheel._replace(label=label)
        self._store([*(old for old in self.wheels if old.library != wheel.library), wheel])
        self._browser.say(f"Installed {label}.")

    def _turn_down(self, wheel: Wheel, reply: Reply) -> None:
        self.on_trial = None
        self._refuse(wheel.label, reply.fault)

    def _refuse(self, name: str, reason: str) -> None:
        self.fault = f"{name} was not added: {reason.rstrip('.')}."

    def _store(self, wheels: list[Wheel]) -> None:
        def answered(stored: bool) -> None:
            if not stored:
                self.fault = "This browser will not keep libraries, so they last for this visit."

        self.wheels = wheels
        self._shelf.put(to_plain(tuple(wheels)), answered)
