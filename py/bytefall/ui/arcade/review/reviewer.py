"""One game's review: the work between frames, and then which of its pictures is on the board."""

from collections.abc import Iterator
from typing import Any, Final

from bytefall.games.arcade.common import Cell, parse_cell
from bytefall.games.arcade.review import Finding, Picture, Review, Turn
from bytefall.play.playback import Playback
from bytefall.play.record import Record
from bytefall.ui.arcade.board_view import AnyBoard
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell

CANVAS: Final = "arcade-review"
_WORK_TIMER: Final = "review"
_PROGRESS_TIMER: Final = "review-progress"
_PROGRESS_MS: Final = 150


class Reviewer:
    """`shown` counts through the pictures of all the findings."""

    def __init__(self, shell: Shell, record: Record, ending: Any, shown: Remembered[int]) -> None:
        self._shell, self._browser = shell, shell.browser
        self.record, self._shown = record, shown
        self.game = GAMES[record.game]
        self.review: Review | None = None
        self.pictures: list[tuple[Finding, Picture]] = []
        self.board: AnyBoard = self.game.board(shell, CANVAS, ending)
        self._playback = Playback(self.game.rules, record)
        self._started = False

    @property
    def percent(self) -> int:
        return 99 * self._playback.position // len(self._playback.moves)

    @property
    def at(self) -> int:
        return max(0, min(self._shell.router.recall(self._shown), len(self.pictures) - 1))

    def first_of(self, finding: Finding) -> int:
        return next(at for at, (owner, _) in enumerate(self.pictures) if owner is finding)

    def start(self) -> None:
        if self._started:
            return
        self._started = True
        if self.review:
            self._take(self.review)
        else:
            assert self.game.review
            self._browser.work(_WORK_TIMER, self.game.review(self._turns()), self._take)
            self._redraw_progress()

    def stop(self) -> None:
        self._started = False
        self._browser.cancel(_WORK_TIMER)
        self._browser.cancel(_PROGRESS_TIMER)

    def look_at(self, at: int) -> None:
        if not 0 <= at < len(self.pictures):
            return
        self._shell.router.remember(self._shown, at)
        finding, picture = self.pictures[at]
        board, hint = self.board, picture.hint
        if picture.events:
            board.hint, board.compared = None, ("", "")
            board.show(finding.pictures[0].state)
        board.hint, board.compared = hint, (picture.played, picture.better)
        if picture.events:
            board.perform(picture.state, picture.events)
        else:
            board.show(picture.state)
        if board.zoom and not hint.cells:  # it speaks of the whole board
            board.zoom.show_whole()
        elif board.zoom:
            board.zoom.reveal(hint.cells + hint.evidence, self._focus(picture))
        self._browser.say(f"{finding.title.capitalize()}. {hint.reason}")

    def _turns(self) -> Iterator[Turn[Any]]:
        playback = self._playback
        playback.seek(0)
        for move in playback.moves:
            yield Turn(playback.state, move)
            playback.forward()

    def _redraw_progress(self) -> None:
        """The slices draw nothing, but any other signal does."""
        self._browser.after(_PROGRESS_TIMER, _PROGRESS_MS, self._redraw_progress)

    def _take(self, review: Review) -> None:
        self._browser.cancel(_PROGRESS_TIMER)
        self.review = review
        self.pictures = [(each, picture) for each in review.findings for picture in each.pictures]
        if not self.pictures:
            self._browser.say(review.all_clear)
            return
        _, picture = self.pictures[self.at]
        if self.board.zoom:
            self.board.zoom.open_on(self._focus(picture)[0])
        self.look_at(self.at)

    def _focus(self, picture: Picture) -> tuple[Cell, ...]:
        """Where a large board must show."""
        layout = self.board.layout
        return picture.hint.cells or (parse_cell(picture.played, layout.columns, layout.rows),)
