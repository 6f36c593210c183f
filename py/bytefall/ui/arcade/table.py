"""A game being played, whichever it is: moves, undo, hints, the clock, and saving each step."""

from typing import Any, Final

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.arcade.save import Progress
from bytefall.career.drop.achievements import Achievement
from bytefall.career.shared.save import Save
from bytefall.games.arcade.common import Hint
from bytefall.games.rules import Refused
from bytefall.play.session import Session
from bytefall.ui.arcade import records
from bytefall.ui.arcade.board_view import CANVAS
from bytefall.ui.arcade.games import TIME, AnySession
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.common.page import Page
from bytefall.ui.game.stopwatch import Stopwatch

NEXT_BUTTON: Final = "arcade-next"
_ENDED: Final = "arcade-ended"
_HINT_TIMER: Final = "arcade-hint"
_NEWS_TIMER: Final = "arcade-news"
_NEWS_MS: Final = 1800
_AWARD_TIMER: Final = "arcade-award"
_AWARD_MS: Final = 3600


class Table:
    def __init__(
        self,
        page: Page[Any],
        save: Save[Progress],
        ticket: Ticket,
        session: AnySession,
    ) -> None:
        self.page = page
        self.save = save
        self.ticket = ticket
        self.game = ticket.game
        self.session = session
        self.day = ticket.daily.day if ticket.daily else None
        self.picture = records.picture_name(ticket, session)
        self.stopwatch = Stopwatch(page.browser, session)
        self.board = self.game.board(page, CANVAS, session.state, self.play)
        self.shows_result = session.over
        self.news = ""
        self.award: Achievement | None = None  # the one being shown
        self._awards_due: list[Achievement] = []
        self._undone: list[str] = []  # the moves that REDO would play, the next one last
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
    def is_best(self) -> bool:
        return "best" in self.session.record.marks and not self.practice

    @property
    def can_undo(self) -> bool:
        """A loss can be taken back once it has been shown. A win stands."""
        session = self.session
        open_ended = not session.over or (self.shows_result and session.summary.status == "lost")
        return self.game.can_undo and bool(session.record.moves) and open_ended

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def thinking(self) -> bool:
        return self.page.browser.waiting_on(_HINT_TIMER)

    def share_text(self) -> str:
        done = self.board.progress(self.session.state)
        return records.share_text(self.game, self.session, self.day or 0, done)

    def play(self, move: str) -> bool:
        try:
            events = self.session.play(move)
        except Refused as refusal:
            reason = str(refusal)
            self.page.refuse(reason[0].upper() + reason[1:])
            self.board.refuse(refusal)
            return False
        self._clear_messages()
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        motion = self.board.perform(self.session.state, events, _ENDED)
        if motion.headlines:
            last_at, _ = motion.headlines[-1]
            self._break_news([*motion.headlines, (last_at + _NEWS_MS, "")])
        self.stopwatch.read()
        if not self.practice:
            self._update_records()
        self._keep()
        awards = "" if self.session.over else self._present_awards()
        self.page.browser.say(" ".join(motion.words) + awards)
        return True

    def undo(self) -> None:
        if self.session.over:
            # The loss has been counted, and a game counts once.
            self.session.mark("practice")
            self.shows_result = False
        self._count_score_so_far()
        self._undone.append(self.session.record.moves.rpartition(" ")[2])
        self.session.undo()
        self._step_back("Move undone.")

    def redo(self) -> None:
        self.play(self._undone[-1])

    def start_over(self) -> None:
        """Undoes every move at once. The clock runs on."""
        self._count_score_so_far()
        record, elapsed_ms = self.session.record, self.stopwatch.read()
        self._undone += reversed(record.moves.split())
        self.session = Session(self.game.rules, record)
        self.session.elapsed_ms = elapsed_ms
        self.session.mark("undo")
        self.stopwatch = Stopwatch(self.page.browser, self.session)
        self._step_back("Back at the start.")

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
        self.page.browser.cancel(_AWARD_TIMER)
        self.page.browser.listen(_ENDED, lambda _: None)

    def _step_back(self, words: str) -> None:
        self._clear_messages()
        self.board.step_back(self.session.state)
        self.page.browser.say(words)
        self._keep()

    def _count_score_so_far(self) -> None:
        """Before the first aid, since what was scored unaided is a best of that kind."""
        if not records.is_aided(self.session):
            self.save.progress = records.with_score_so_far(
                self.save.progress, self.ticket, self.session
            )

    def _keep(self) -> None:
        self.stopwatch.read()
        self.save.keep(self.ticket.slot, self.session)

    def _clear_messages(self) -> None:
        self.page.browser.cancel(_HINT_TIMER)
        self.page.browser.cancel(_NEWS_TIMER)
        self.board.hint = None
        self.news = self.page.refusal = ""

    def _break_news(self, headlines: list[tuple[float, str]], now: float = 0) -> None:
        """Shows each headline when the animation gets to what it tells of."""
        while headlines and headlines[0][0] <= now:
            _, self.news = headlines.pop(0)
        if headlines:
            due, _ = headlines[0]
            wait_ms = (due - now) / self.page.animation_speed
            self.page.browser.after(_NEWS_TIMER, wait_ms, lambda: self._break_news(headlines, due))

    def _show_hint(self, hint: Hint) -> None:
        self._count_score_so_far()
        self.session.mark("hint")
        self._keep()
        self.board.hint = hint
        self.board.redraw()
        self.page.play_sound("reward", -5)
        self.page.browser.say(hint.reason)

    def _update_records(self) -> None:
        before = self.save.progress
        self.save.progress = records.with_peak(before, self.ticket, self.session)
        if self.session.over:
            self._record_result()
        if self.save.progress is not before:
            held = arcade_achievements.earned(before)
            now_held = arcade_achievements.earned(self.save.progress)
            self._awards_due += [row for row in now_held if row not in held]

    def _present_awards(self) -> str:
        """Starts showing the achievements just earned. Returns what to say of them."""
        if not self._awards_due or self.award:
            return ""
        words = "".join(f" Achievement: {row.name}." for row in self._awards_due)
        self._show_next_award()
        return words

    def _show_next_award(self) -> None:
        self.award = self._awards_due.pop(0) if self._awards_due else None
        if self.award:
            self.page.play_sound("reward", 5)
            self.page.browser.after(_AWARD_TIMER, _AWARD_MS, self._show_next_award)

    def _record_result(self) -> None:
        game, ticket, progress = self.game, self.ticket, self.save.progress
        result = records.result_of(game, self.session)
        if records.rival(progress, ticket, self.picture).is_beaten_by(result):
            self.session.mark("best")
        progress = records.with_result(progress, ticket, self.picture, result)
        progress = records.with_recent(progress, ticket, self.session, self.page.browser.now)
        if self.day is not None:
            began_on, today = self.save.began_on(ticket.slot), self.page.browser.now.utc_day
            daily = progress.daily(game.name).after(self.day, began_on, self.share_text(), today)
            progress = progress._replace(dailies=progress.dailies | {game.name: daily})
        self.save.progress = progress

    def _show_result(self) -> None:
        self.shows_result = True
        game, session = self.game, self.session
        figure = game.measure.shown(game.measure.read(session))
        best = " A new best." if self.is_best else ""
        ending = game.endings[session.summary.status]
        challenge = self.ticket.challenge
        race = f" {challenge.verdict(session.state)}" if challenge else ""
        self.page.browser.say(f"{ending}. {figure}.{best}{race}{self._present_awards()}")
        self.page.browser.view.focus(NEXT_BUTTON)
        if best:
            self.page.play_sound("reward")
