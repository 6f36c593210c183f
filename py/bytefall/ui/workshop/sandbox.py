"""The page's side of the sandbox: one question at a time, each with a time limit.

The game never leaves the page. A bot is sent its view, and all that comes back is checked text.
"""

from collections import deque
from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain
from bytefall.kit.text import parse_json
from bytefall.ui.shell.browser import Browser
from bytefall.ui.workshop.services import SandboxWorker

START_SECONDS: Final = 60

_BREAKDOWNS: Final = {
    "late": "it took longer than the limit of {seconds} s",
    "crashed": "Python stopped inside the sandbox",
    "unavailable": "the sandbox could not be downloaded. Check your connection",
}


class Reply(NamedTuple):
    answer: str = ""
    fault: str = ""
    line: int = 0


class Question(NamedTuple):
    method: str  # of `bots.guest.Guest`
    value: object
    seconds: int = START_SECONDS
    answered: Callable[[str], object] = lambda _: None
    failed: Callable[[Reply], object] = lambda _: None  # also if one asked before it fails


_START: Final = Question("start", None)  # the sandbox answers this one unasked


class Sandbox:
    """`first_questions` are put to each new sandbox as it starts, ahead of any that wait."""

    def __init__(
        self,
        browser: Browser,
        on_print: Callable[[str], object],
        first_questions: Callable[[], list[Question]],
    ) -> None:
        self._worker = SandboxWorker(browser)
        self._on_print = on_print
        self._first_questions = first_questions
        self._waiting: deque[Question] = deque()
        self._clean = False
        self._worker.on_reply(self._hear)

    @property
    def starting(self) -> bool:
        return bool(self._waiting) and self._waiting[0] is _START

    def prepare(self) -> None:
        """Makes sure of a sandbox that no bot has used, so that the next run starts at once."""
        if self._clean:
            return
        self._clean = True
        self._waiting = deque([_START])
        self._worker.open(START_SECONDS * 1000)

    def take(self) -> None:
        """For one run of one bot."""
        self.prepare()
        self._clean = False

    def close(self) -> None:
        self._clean = False
        self._waiting.clear()
        self._worker.close()

    def ask(self, question: Question) -> None:
        self._waiting.append(question)
        if len(self._waiting) == 1:
            self._send()

    def _send(self) -> None:
        method, value, seconds, *_ = self._waiting[0]
        self._worker.ask(method, value, seconds * 1000)

    def _hear(self, news: tuple[str, str, str]) -> None:
        outcome, text, printed = news
        if not self._waiting:
            return
        if self.starting:
            self._waiting = deque([_START, *self._first_questions(), *list(self._waiting)[1:]])
        if printed:
            self._on_print(printed)
        reply = _read(outcome, text, self._waiting[0].seconds)
        if reply.fault:
            dropped = list(self._waiting)
            self.close()
            for question in dropped:
                question.failed(reply)
            return
        question = self._waiting.popleft()
        if self._waiting:
            self._send()
        question.answered(reply.answer)


def _read(outcome: str, text: str, seconds: int) -> Reply:
    if outcome in _BREAKDOWNS:
        return Reply(fault=_BREAKDOWNS[outcome].format(seconds=seconds))
    try:
        return from_plain(Reply, parse_json(text, "the reply"), "the reply")
    except BadInput:
        return Reply(fault=_BREAKDOWNS["crashed"])
