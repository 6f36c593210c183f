"""A player's bot file: running it, asking it for a move, and finding the line that failed."""

import random
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from numbers import Integral
from pathlib import Path
from types import ModuleType
from typing import Final

from bytefall.bots.imports import forget_imports
from bytefall.kit.errors import BadInput, excerpt

_MODULE_NAME: Final = "bytefall_bot"


class Failed(BadInput):
    """`line` is the last one of the bot's own file that was running, or 0 if none was."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Script:
    def __init__(self, source: str, path: str) -> None:
        self._path = path
        self._folder = Path(path).resolve().parent
        self._loaded_before = set(sys.modules)
        self._choose: Callable[[Mapping[str, object]], object]
        with self._running():
            self._code = compile(source, path, "exec", dont_inherit=True)

    def begin_game(self) -> None:
        """Runs the file afresh, so that what it remembers of one game never reaches the next."""
        forget_imports(self._loaded_before, self._folder)
        module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
        module.__file__ = self._path
        # So that a bot that rolls dice repeats its games. The game's own seed would tell too much.
        random.seed(0)
        with self._running():
            exec(self._code, vars(module))
        choose = vars(module).get("choose")
        if not callable(choose):
            raise Failed("the file must define a function choose(view)")
        self._choose = choose

    def choose(self, view: Mapping[str, object]) -> str:
        """The answer as short text, which is all that the engine ever takes from a bot."""
        with self._running():
            return _spelled(self._choose(view))

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # such as SystemExit, or asyncio's CancelledError
            raise self._failure(error) from None

    def _failure(self, error: BaseException) -> Failed:
        kind = type(error).__name__
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return Failed(f"{kind}: {error.msg}", error.lineno or 0)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._path]
        cause = kind
        with suppress(Exception):  # the bot's own class of error may fail to describe itself
            cause = f"{kind}: {error}".removesuffix(": ")
        return Failed(cause, lines[-1] if lines else 0)


def _spelled(answer: object) -> str:
    """A library's integer or an enum's member counts as the plain value that it stands for."""
    if isinstance(answer, Integral) and not isinstance(answer, bool):
        return excerpt(int(answer))
    return excerpt(str.__str__(answer) if isinstance(answer, str) else answer)
