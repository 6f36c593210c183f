"""One drop on the coach's board: a question at first, then the answer, and drops acted out."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from bytefall.career.drop.purse import NOTHING
from bytefall.games.drop.coach.lines import Line
from bytefall.games.drop.coach.opinion import Opinion
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.coach.reasons import Reason
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.features.coach import words
from bytefall.ui.shell.shell import Shell

_TIMER: Final = "coach-lines"
_REST_MS: Final = 1100  # at the end of a line


class Verdict(NamedTuple):
    title: str
    position: Position
    opinion: Opinion
    reason: Reason


class Study:
    """`on_answer` hears of every try at the question, and whether it was right."""

    def __init__(self, shell: Shell, state: State, on_answer: Callable[[bool], object]) -> None:
        self._shell, self._on_answer = shell, on_answer
        self.board = BoardCanvas(shell, state, self._rest)
        self.state = state
        self.verdict: Verdict | None = None
        self.asking = False  # the better columns are for the player to find
        self.tries: list[int] = []
        self.acting: Line | None = None
        self._to_act: Sequence[Line] | None = None  # after it; None leaves it on the board

    def show(self, verdict: Verdict, *, asking: bool) -> None:
        self.verdict, self.state = verdict, verdict.position.state
        self.asking, self.tries = asking, []
        self._act(None)
        self._announce()

    def stop(self) -> None:
        self._shell.browser.cancel(_TIMER)

    def wording(self) -> tuple[str, str]:
        """A headline, and a sentence or two."""
        assert self.verdict
        title, _, opinion, reason = self.verdict
        if self.asking:
            return words.question(title, opinion, self.tries)
        return words.answer(title, opinion, reason, self.tries)

    def pick(self, column: int) -> None:
        """Answers the question; after that it acts the drop out, or takes it back."""
        assert self.verdict
        if self.asking:
            self.tries.append(column)
            self.asking = self.verdict.opinion.is_costly(column)
            self._on_answer(not self.asking)
            # A wrong try is acted out, and then taken back.
            self._act(Line(self.state).then([column]) if self.asking else None, then=())
            self._announce()
        elif self.acting and self.acting.columns[0] == column:
            self._act(None)
        else:
            self._act(Line(self.state).then([column]))

    def reveal(self) -> None:
        self.asking, self.tries = False, []
        self._on_answer(False)
        self._announce()

    def compare(self) -> None:
        """Acts out the played column's line and then the better one's."""
        assert self.verdict
        first, *others = self.verdict.reason.lines
        self._act(first, others)

    def _act(self, line: Line | None, then: Sequence[Line] | None = None) -> None:
        self.stop()
        self.acting, self._to_act = line if line and line.turns else None, then
        self.board.show(self.state)
        for after, events in line.turns if line else ():
            self.board.animate(after, events, NOTHING)

    def _rest(self) -> None:
        if (lines := self._to_act) is not None:
            following = lines[0] if lines else None
            self._shell.browser.after(_TIMER, _REST_MS, lambda: self._act(following, lines[1:]))

    def _announce(self) -> None:
        self._shell.browser.say(" ".join(self.wording()))
