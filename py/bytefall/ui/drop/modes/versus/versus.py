"""VS on the page: its setup screen, or a match."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop import versus
from bytefall.career.drop.versus_choices import match_settings
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.ui.drop.annex import Annex
from bytefall.ui.drop.modes.versus.match_screen import Exits
from bytefall.ui.drop.modes.versus.match_screen import match_screen
from bytefall.ui.drop.modes.versus.setup_screen import SetupScreen
from bytefall.ui.drop.modes.versus.match import MatchSession
from bytefall.ui.drop.modes.versus.match import MatchTable
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.games.drop.versus.state import Match
    from bytefall.play.challenge import Challenge
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.modes.versus.replay_screen import MatchReplay


class VersusAnnex(Annex):
    def __init__(self, page: "DropPage") -> None:
        super().__init__(page)
        self.table: MatchTable | None = None
        self._setup = SetupScreen(page, self._start)

    def view(self) -> Node:
        if self.table:
            exits = Exits(*(partial(self._walk_out, screen) for screen in ("versus", "menu")))
            return match_screen(self.table, exits)
        return self._setup.view()

    def enter(self) -> None:
        saved = self.page.save.games.get(self._slot)
        if saved and saved.record.game == RULES.name:
            self._sit(self._slot, self._deal)

    def leave(self) -> None:
        if self.table:
            self.table.stand_up()
        self.table = None

    def session(self) -> MatchSession | None:
        return self.table.session if self.table else None

    def settle(self) -> None:
        if self.table:
            self.table.aiming.settle()
            self.table.referee.keep_time()

    def play_link(self, fragment: str, seed: str) -> None:
        self._follow(fragment, link_slot(fragment), partial(_practice, MatchSettings(), seed))

    def take_on(self, challenge: "Challenge[Match]") -> None:
        table = self._follow(challenge.fragment, challenge.slot, challenge.new_session)
        table.challenge = challenge

    def adapter_for(self, record: Record) -> "MatchReplay":
        from bytefall.ui.drop.modes.versus.replay_screen import MatchReplay

        return MatchReplay(self, record)

    def give_up(self, slot: str) -> None:
        page = self.page
        session = page.save.resume(slot, RULES)
        if session and "practice" not in session.record.marks:
            page.profile = versus.abandon(page.profile, session.state, page.browser.now)

    @property
    def _slot(self) -> str:
        return self.page.slot_of("vs")

    def _start(self) -> None:
        page = self.page
        if page.clear_the_table("START", "vs"):
            page.pick_mode("vs")
            page.pick_tab("game", "playing")
            self._sit(self._slot, self._deal)

    def _follow(self, fragment: str, slot: str, deal: Callable[[], MatchSession]) -> MatchTable:
        self.page.go("versus", fragment)
        self.page.pick_tab("game", "playing")
        return self._sit(slot, deal)

    def _sit(self, slot: str, deal: Callable[[], MatchSession]) -> MatchTable:
        self.table = MatchTable(self.page, slot, deal)
        return self.table

    def _deal(self) -> MatchSession:
        page = self.page
        settings, seed = match_settings(page.profile, page.access), page.browser.new_seed()
        return _practice(settings, seed) if page.previewing else Session.new(RULES, settings, seed)

    def _walk_out(self, screen: str) -> None:
        if self.table:
            self.table.give_up()
        self.page.go(screen)


def _practice(settings: MatchSettings, seed: str) -> MatchSession:
    session = Session.new(RULES, settings, seed)
    session.mark("practice")
    return session


ANNEX = VersusAnnex
