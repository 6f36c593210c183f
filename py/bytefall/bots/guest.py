"""The sandbox's side of the Workshop's talk with a bot. It has the bot, and never the game.

Each method takes JSON, and answers with JSON: an `answer`, or a `fault` and its `line`.
"""

import binascii
import io
import json
from collections.abc import Awaitable, Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Final

from bytefall.bots.script import Failed, Script
from bytefall.kit.errors import BadInput

PRINTED_PER_CALL: Final = 4000  # characters
_LONGEST_CAUSE: Final = 300
_PATH: Final = "bot.py"


class _Printer(io.TextIOBase):
    """Passes text on at once, so that it is seen even if the bot then never answers."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show = show
        self._room = PRINTED_PER_CALL

    def refill(self) -> None:
        self._room = PRINTED_PER_CALL

    def write(self, text: str) -> int:
        if text and self._room >= 0:
            cut = len(text) > self._room
            self._show(f"{text[: self._room]}\n(the rest is left out)\n" if cut else text)
            self._room -= len(text)
        return len(text)


class Guest:
    def __init__(
        self, show: Callable[[str], object], installer: Callable[[Path], Awaitable[object]]
    ) -> None:
        self._printer = _Printer(show)
        self._installer = installer
        self._script: Script

    def load(self, source: str) -> str:
        return self._reply(lambda: setattr(self, "_script", Script(json.loads(source), _PATH)))

    def begin(self, _: str) -> str:
        return self._reply(self._script.begin_game)

    def choose(self, view: str) -> str:
        return self._reply(lambda: self._script.choose(json.loads(view)))

    async def install(self, base64: str) -> str:
        # Imported late: most bots use no library, and every bot waits for this module.
        from bytefall.bots import wheels

        try:
            label = await wheels.install(binascii.a2b_base64(json.loads(base64)), self._installer)
        except BadInput as fault:
            return json.dumps({"fault": str(fault)[:_LONGEST_CAUSE]})
        return json.dumps({"answer": label[:_LONGEST_CAUSE]})

    def _reply(self, action: Callable[[], str | None]) -> str:
        self._printer.refill()
        try:
            with redirect_stdout(self._printer), redirect_stderr(self._printer):
                return json.dumps({"answer": action() or ""})
        except Failed as fault:
            return json.dumps({"fault": str(fault)[:_LONGEST_CAUSE], "line": fault.line})
