"""One run of the player's bot, as its draft stood when the run began."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.games.rules import Refused
from bytefall.ui.workshop.games import GAMES, arena_of
from bytefall.ui.workshop.output import Fault
from bytefall.ui.workshop.sandbox import Question, Reply

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

LOAD_SECONDS: Final = 30  # for the file's own top level, with its imports


class Bot:
    def __init__(self, page: "WorkshopPage") -> None:
        self._page = page
        self.draft = page.drafts.current
        self.game = GAMES[self.draft.game]
        self.arena = arena_of(self.draft.game)
        self.running = True
        self.awake = False  # until its file has first been run
        self.thinking = False
        self.failed = False
        self._seed = ""
        self._moves_made = 0
        page.sandbox.take()
        self._ask("load", self.draft.source, LOAD_SECONDS, self._carry_on)

    def begin_game(self, seed: str) -> None:
        """The seed is only for naming a fault: the bot is not told it."""
        self._seed, self._moves_made = seed, 0
        self._ask("begin", None, LOAD_SECONDS, self._wake)

    def choose(self, state: Any, then: Callable[[str], object]) -> None:
        view = self.arena.view(state)
        self.thinking, self._moves_made = True, view["moves"]
        self._ask("choose", view, self._page.move_seconds, partial(self._take_answer, then))

    def stop(self) -> None:
        """Ends its sandbox, whatever it is doing there."""
        if self.running:
            self.running = self.thinking = False
            self._page.sandbox.close()
            self._page.sandbox.prepare()

    def _ask(self, method: str, value: object, seconds: int, then: Callable[[str], object]) -> None:
        self._page.sandbox.ask(Question(method, value, seconds, then, self._fail))

    def _carry_on(self, _: str) -> None:
        self._page.browser.keep_view()

    def _wake(self, _: str) -> None:
        if self.awake:
            self._page.browser.keep_view()
        self.awake = True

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
        page, lines = self._page, self.draft.source.split("\n")
        line = reply.line if 0 < reply.line <= len(lines) else 0
        when = f"{self.game.move} {self._moves_made + 1}, seed {self._seed}" if self.awake else ""
        fault = Fault(reply.fault, when, line, lines[line - 1].strip()[:200] if line else "")
        self.failed = True
        self.stop()
        page.output.report(fault, in_editor=page.drafts.current.source == self.draft.source)
        if not self.awake:
            page.to_code()
