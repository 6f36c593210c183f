"""A game being played, whichever it is: moves, undo, hints, the clock, and saving each step."""

from typing import Any, Final

from bytefall.career.arcade_save import Progress
from bytefall.career.save import Save
from bytefall.games.arcade.common import Hint
from bytefall.games.rules import Refused
from bytefall.ui.arcade import records
from bytefall.ui.arcade.board_view import CANVAS
from bytefall.ui.arcade.games import TIME, AnySession
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.common.page import Page
from bytefall.ui.common.stopwatch import Stopwatch

NEXT_BUTTON: Final = "arcade-next"
_ENDED: Final = "arcade-ended"
_HINT_TIMER: Final = "arcade-hint"
_NEWS_TIMER: Final = "arcade-news"
_NEWS_MS: Final = 1800


class Table:
    """`day` is the UTC day of a daily puzzle."""

    def __init__(
        self,
        page: Page[Any],
        save: Save[Progress],
        ticket: Ticket,
        session: AnySession,
        day: int | None = None,
    ) -> None:
        self.page = page
        self.save = save
        self.ticket = ticket
        self.game = ticket.game
        self.session = session
        self.day = day
        self.picture = records.picture_name(ticket, session)
        self.stopwatch = Stopwatch(page.browser, session)
        self.board = self.game.board(page, CANVAS, session.state, self.play)
        self.shows_result = session.over
        self.news = ""
        page.browser.listen(_ENDED, lambda _: self._show_result())

    @property
    def practice(self) -> bool:
        return "practice" in self.session.record.marks

    @property
    def is_daily(self) -> bool:
        """The day's one attempt, as against practice on the same puzzle afterwards."""
        return self.day is not None and not self.practice

    @property
    def begun(self) -> bool:
        return bool(self.session.record.moves) or records.is_aided(self.session)

    @property
    def thinking(self) -> bool:
        return self.page.browser.waiting_on(_HINT_TIMER)

    def play(self, move: str) -> bool:
        try:
            events = self.session.play(move)
        except Refused as refusal:
            reason = str(refusal)
            self.page.refuse(reason[0].upper() + reason[1:])
            self.board.refuse(refusal)
            return False
        self._clear_messages()
        motion = self.board.perform(self.session.state, events, _ENDED)
        self.page.browser.say(" ".join(motion.words))
        if motion.headline:
            self.news = motion.headline
            self.page.browser.after(_NEWS_TIMER, _NEWS_MS, lambda: setattr(self, "news", ""))
        self.stopwatch.read()
        if not self.practice:
            self.save.progress = records.with_peak(self.save.progress, self.ticket, self.session)
            if self.session.over:
                self._record_result()
        self._keep()
        return True

    def undo(self) -> None:
        self._clear_messages()
        self.session.undo()
        self.board.step_back(self.session.state)
        self.page.browser.say("Move undone.")
        self._keep()

    def ask_for_hint(self) -> None:
        self.page.browser.work(_HINT_TIMER, self.game.hint(self.session.state), self._show_hint)

    def follow_hint(self) -> None:
        for move in self.board.hint.moves if self.board.hint else ():
            if self.session.over or not self.play(move):
                break

    def dismiss_hint(self) -> None:
        self.board.hint = None
        self.board.redraw()

    def run_clock(self, watched: bool) -> None:
        """Starts or stops the clock, which runs only while the player can see the board."""
        started = self.begun or self.game.timed_at_once
        if watched and started and self.game.measure is TIME and not self.session.over:
            self.stopwatch.start()
        elif self.stopwatch.running:
            self.stopwatch.stop()
            if self.begun or not self.practice:
                self._keep()

    def close(self) -> None:
        self.run_clock(watched=False)
        self._clear_messages()
        self.page.browser.listen(_ENDED, lambda _: None)

    def _keep(self) -> None:
        self.stopwatch.read()
        self.save.keep(self.ticket.slot, self.session)

    def _clear_messages(self) -> None:
        self.page.browser.cancel(_HINT_TIMER)
        self.page.browser.cancel(_NEWS_TIMER)
        self.board.hint = None
        self.news = self.page.refusal = ""

    def _show_hint(self, hint: Hint) -> None:
        self.session.mark("hint")
        self._keep()
        self.board.hint = hint
        self.board.redraw()
        self.page.play_sound("reward", -5)
        self.page.browser.say(hint.reason)

    def _record_result(self) -> None:
        game, ticket, progress = self.game, self.ticket, self.save.progress
        result = records.result_of(game, self.session)
        if records.rival(progress, ticket, self.picture).is_beaten_by(result):
            self.session.mark("best")
        progress = records.with_result(progress, ticket, self.picture, result)
        if self.day is not None:
            share = records.share_text(game, self.session, self.day, self.board.progress())
            daily = progress.daily(game.name).after(self.day, share)
            progress = progress._replace(dailies=progress.dailies | {game.name: daily})
        self.save.progress = progress
        self.page.browser.call("storage", "persist")

    def _show_result(self) -> None:
        self.shows_result = True
        game, session = self.game, self.session
        figure = game.measure.shown(game.measure.read(session))
        best = " A new best." if "best" in session.record.marks else ""
        self.page.browser.say(f"{game.endings[session.summary.status]}. {figure}.{best}")
        self.page.browser.call("view", "focus", NEXT_BUTTON)
        if best:
            self.page.play_sound("reward")
