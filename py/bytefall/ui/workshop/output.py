"""What a bot printed, and what stopped it."""

from typing import Final, NamedTuple

from bytefall.ui.shell.browser import Browser
from bytefall.ui.workshop.services import Editor

LINES_KEPT: Final = 200
_CHARACTERS_KEPT: Final = 12_000


class Fault(NamedTuple):
    cause: str
    when: str  # the seed and the move, if a game had begun
    line: int = 0
    code: str = ""  # that line, as it was when the bot ran

    @property
    def place(self) -> str:
        return ", ".join(filter(None, [f"line {self.line}" if self.line else "", self.when]))


class Output:
    def __init__(self, browser: Browser, editor: Editor) -> None:
        self._browser, self._editor = browser, editor
        self._text = ""
        self.fault: Fault | None = None
        self.marked = False  # whether the fault's line is still that line in the editor

    @property
    def printed(self) -> str:
        return "\n".join(self._text.removesuffix("\n").split("\n")[-LINES_KEPT:])

    def print(self, text: str) -> None:
        self._text = (self._text + text)[-_CHARACTERS_KEPT:]

    def clear(self) -> None:
        self._text, self.fault = "", None
        self.unmark()

    def report(self, fault: Fault, *, in_editor: bool) -> None:
        self.fault = fault
        self._browser.say(f"Your bot stopped. {fault.cause}. {fault.place}")
        if fault.line and in_editor:
            self.marked = True
            self._editor.mark([(fault.line, fault.cause)])
            self.reveal()

    def reveal(self) -> None:
        if self.marked and self.fault:
            self._editor.reveal(self.fault.line)

    def unmark(self) -> None:
        if self.marked:
            self.marked = False
            self._editor.mark([])
