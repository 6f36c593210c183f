"""One run of the player's bot, as its draft stood when the run began."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.workshop.save import Draft
from bytefall.games.rules import Refused
from bytefall.ui.shell.browser import Browser
from bytefall.ui.workshop.games import GAMES, arena_of
from bytefall.ui.workshop.options import Options
from bytefall.ui.workshop.output import Fault
from bytefall.ui.workshop.sandbox import Question, Reply, Sandbox

LOAD_SECONDS: Final = 30  # for the file's own top level, with its imports


class Bot:
    """`on_fault` hears why it stopped, if that was its own doing."""

    def __init__(
        self,
        browser: Browser,
        sandbox: Sandbox,
        options: Options,
        draft: Draft,
        on_fault: Callable[["Bot", Fault], object],
    ) -> None:
        self._browser, self._sandbox, self._options = browser, sandbox, options
        self._on_fault = on_fault
        self.draft = draft
        self.game = GAMES[self.draft.game]
        self.arena = arena_of(self.draft.game)
        self.running = True
        self.awake = False  # until its file has first been run
        self.thinking = False
        self.failed = False
        self._seed = ""
        self._moves_made = 0
        sandbox.take()
        self._ask("load", self.draft.source, LOAD_SECONDS, self._carry_on)

    def begin_game(self, seed: str, then: Callable[[], object] = lambda: None) -> None:
        """The seed is only for naming a fault: the bot is not told it."""
        self._seed, self._moves_made = seed, 0
        self._ask("begin", None, LOAD_SECONDS, partial(self._wake, then))

    def choose(self, state: Any, then: Callable[[str], object]) -> None:
        view = self.arena.view(state)
        self.thinking, self._moves_made = True, view["moves"]
        self._ask("choose", view, self._options.move_seconds, partial(self._take_answer, then))

    def stop(self) -> None:
        """Ends its sandbox, whatever it is doing there."""
        if self.running:
            self.running = self.thinking = False
            self._sandbox.close()
            self._sandbox.prepare()

    def _ask(self, method: str, value: object, seconds: int, then: Callable[[str], object]) -> None:
        self._sandbox.ask(Question(method, value, seconds, then, self._fail))

    def _carry_on(self, _: str) -> None:
        self._browser.keep_view()

    def _wake(self, then: Callable[[], object], _: str) -> None:
        if self.awake:
            self._browser.keep_view()
        self.awake = True
        then()

    def _take_answer(self, then: Callable[[str], object], answer: str) -> None:
        self.thinking = False
        try:
            move = self.arena.move_for(answer)
        except Refused as refusal:
            self._fail(Reply(fault=str(refusal)))
        else:
            then(move)

    def _fail(self, reply: Reply) -> None:
        if not self.running:
            return
        lines = self.draft.source.split("\n")
        line = reply.line if 0 < reply.line <= len(lines) else 0
        when = f"{self.game.move} {self._moves_made + 1}, seed {self._seed}" if self.awake else ""
        fault = Fault(reply.fault, when, line, lines[line - 1].strip()[:200] if line else "")
        self.failed = True
        self.stop()
        self._on_fault(self, fault)
