"""A game being played: it makes the player's moves, and saves each with what it earns."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from bytefall.career.drop import full_sessions, runs
from bytefall.career.drop.preview import PLAY_MONEY
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Event
from bytefall.games.drop.infections import Creditor
from bytefall.games.drop.state import Settings, State
from bytefall.games.rules import Refused
from bytefall.play.dailies import Daily
from bytefall.play.session import Session
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.game.base import BaseTable
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.game.level_meter import LevelMeter
from bytefall.ui.drop.game.clocks import Clocks
from bytefall.ui.drop.game.parts import Trim

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

DropSession = Session[Settings, State, Event]


def new_session(settings: Settings, seed: str, *, practice: bool) -> DropSession:
    session = Session.new(RULES, settings, seed)
    if practice:
        session.mark("practice")
    return session


class Table(BaseTable[Settings, State, Event]):
    """It resumes the game saved in `slot`. `deal` makes a new one."""

    kept: ClassVar[bool] = True  # whether its game goes into the save
    daily: Daily | None = None

    def __init__(self, page: "DropPage", slot: str, deal: Callable[[], DropSession]) -> None:
        super().__init__(page, slot)
        self._deal = deal
        self._sit(page.save.resume(slot, RULES) or deal())
        self.board = BoardCanvas(page, self.state, self._settled)
        self.trim: Trim[Table] = Trim(self)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def busy(self) -> bool:
        return self.board.busy

    @property
    def payer(self) -> Profile:
        """Whose purse buys things in this game. Practice is played with play money."""
        profile = self.page.profile
        return profile._replace(purse=PLAY_MONEY) if self.practice else profile

    @property
    def under_way(self) -> bool:
        return self.state.steps > 0 and not self.over

    def play(self, move: str) -> bool:
        """Makes any move, or shows why it cannot be made."""
        return self.takes_drops and self._attempt(lambda: move)

    def buy(self, place: int, *, master_key: bool) -> bool:
        now = self.page.browser.now
        return self._attempt(
            lambda: runs.buy_move(self.payer, self.state, place, now, master_key=master_key)
        )

    def pay(self, creditor: Creditor) -> None:
        if self.takes_drops:
            self._attempt(lambda: runs.pay_move(self.payer, self.state, creditor))

    def pause(self) -> None:
        self.board.aim(self.state, None)
        self.pause_wanted = True
        if not self.board.busy:
            self._settled()

    def resume(self) -> None:
        self.page.pick_tab("game", "playing")
        # Before the first move, the loadout may have been changed from the pause.
        if not self.state.steps and (fresh := self._deal()).settings != self.session.settings:
            self._sit(fresh)
        # Settings may have changed how the board is drawn.
        self.board.show(self.state)

    def restart(self) -> None:
        """A new game in the same slot."""
        old, was_over = self.state, self.over
        self.clocks.stop()
        self.level_meter.skip()
        self.page.give_up(self.slot)
        self.page.pick_tab("game", "playing")
        self._sit(self._deal())
        if was_over or any(self.state.board) or len(old.board) != len(self.state.board):
            self.board.show(self.state)
        else:
            self.board.show(old)
            self.board.melt_into(self.state)

    def quit(self) -> None:
        self.level_meter.skip()
        self.page.give_up(self.slot)
        self.page.go("menu")

    def settle(self) -> None:
        """Runs after every signal, before the save is written."""
        self.aiming.settle()
        self.clocks.keep_time()

    def leave(self) -> None:
        self.clocks.stop()
        if self.over and self.result and not self.shows_result:
            self.page.profile = runs.skip_result(self.page.profile)

    def _sit(self, session: DropSession) -> None:
        self.session = session
        self.aiming = Aiming(self)
        self.clocks = Clocks(self)
        self.level_meter = LevelMeter(self.page)

    def _attempt(self, make_move: Callable[[], str]) -> bool:
        session, before = self.session, self.state
        record = session.record
        try:
            events = session.play(make_move())
            outcome, elapsed_ms = runs.Outcome(self.page.profile), self.clocks.read()
            if not self.practice:
                outcome = self._account(before, events, elapsed_ms)
        except Refused as refusal:
            session.record, session.state = record, before
            self.page.refuse_for(refusal)
            return False
        self.page.refusal = ""
        self.page.profile = outcome.profile
        self._file_replay()
        if not (self.practice or self.state.mode.puzzle):
            self._note_company()
        if self.kept:
            self.page.save.keep(self.slot, session)
        self.clocks.hear(events)
        self.board.aim(self.state, None)
        self.board.animate(self.state, events, outcome.gained, outcome.stolen)
        if self.kept and before.drops < self.state.drops and not before.armed:
            self.page.browser.render_next_frame()
        return True

    def _account(self, before: State, events: tuple[Event, ...], ms: int) -> runs.Outcome:
        """A run begins with its first move, so that merely opening a game writes nothing."""
        profile, seed, now = self.page.profile, self.session.record.seed, self.page.browser.now
        if not before.steps:
            profile = runs.begin(profile, seed, before.settings)
        return runs.after_move(profile, seed, before, self.state, events, now, ms)

    def _note_company(self) -> None:
        page, seed = self.page, self.session.record.seed
        earning = page.themes.earning
        company = full_sessions.Company(earning("theme"), earning("font"), page.music.track)
        page.profile = full_sessions.after_move(page.profile, seed, company, page.browser.now)

    def _settled(self) -> None:
        if self.pause_wanted and not self.over:
            self.page.pick_tab("game", "paused")
        self.pause_wanted = False
        if self.over and self.state.ending != "TRACED":
            self.page.browser.say(f"{self.state.ending.capitalize()}. Score {self.state.score}.")
        if self.over and self.challenge:
            self.page.browser.say(self.challenge.verdict(self.state))
        if self.over and self.result and self.page.place.screen == "game":
            self.level_meter.fill(self.result.run.xp_before, self.result.xp_after)
