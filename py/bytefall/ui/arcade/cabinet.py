"""The whole Arcade as one part of a page: its menu, and the table that the menu leads to.

A host puts `view()` in a box of any size, and calls `settle` before its own `Page.settle`. Its page
also needs `styles/arcade/cabinet.css`, `styles/pad.css` and the glue's `clock` service.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.arcade.save import SAVE
from bytefall.games.arcade.decode.gallery import next_picture
from bytefall.kit.work import finish
from bytefall.play.dailies import current, dated
from bytefall.ui.arcade import records
from bytefall.ui.arcade.board_view import GRID
from bytefall.ui.arcade.cards import records_card, rules_card
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, AnySession, Game
from bytefall.ui.arcade.menu import Menu
from bytefall.ui.arcade.options import OPTIONS, options_card
from bytefall.ui.arcade.table import Table
from bytefall.ui.arcade.table_view import dealing_view, table_view
from bytefall.ui.arcade.ticket import Ticket, deal
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.common.page import Page
from bytefall.ui.shell.feature import Card
from bytefall.ui.shell.saving.paused import paused_panel
from bytefall.ui.shell.sharing import Clipboard
from bytefall.ui.widgets.buttons import Action
from bytefall.ui.widgets.nodes import Child, Node, h

_DEAL_TIMER: Final = "arcade-deal"


class Cabinet:
    """`on_sit` hears of each game that is opened. `leave` replaces the table's Back button."""

    def __init__(
        self,
        page: Page[Any],
        *,
        dailies: bool = False,
        on_sit: Callable[[Ticket], object] = lambda ticket: None,
        leave: Action | None = None,
    ) -> None:
        self.page = page
        self.save = page.saves.open(SAVE)
        self.dailies = dailies
        self.leave = leave or self.stand
        self.clipboard = Clipboard(page.browser)
        self.menu = Menu(self)
        self.ticket: Ticket | None = None  # None in the menu
        self.table: Table | None = None  # None there too, and while a puzzle is being dealt
        self._on_sit = on_sit
        self._claimed = self._taken = (
            False  # on another page's screen, which has no lock on its save
        )
        self._covers: dict[str, Card] = {}
        for name, game in GAMES.items():
            self._covers[f"arcade-rules-{name}"] = Card(partial(rules_card, self, game))
            self._covers[f"arcade-records-{name}"] = Card(partial(records_card, self, game))
        page.cards |= self._covers
        page.cards[OPTIONS] = Card(partial(options_card, self), covers=False)

    # For the host

    def view(self, menu_header: Child = None) -> Node:
        if self.save.obstacle == "other-tab":
            inside = paused_panel(self.page, self.save, self._take_back, unsaved=self.save.is_ahead)
        elif self.table:
            inside = table_view(self, self.table)
        elif self.ticket:
            inside = dealing_view(self, self.ticket)
        else:
            inside = self.menu.view(menu_header)
        return h("div.arcade", inside)

    def settle(self, shown: bool) -> None:
        """Runs the clock or the previews only while they can be seen."""
        page = self.page
        if self.save is not page.save:
            self._share_with_other_tabs(shown)
        covered = any(card in self._covers for card in page.place.cards)
        watched = shown and page.visible and not covered and self.save.obstacle != "other-tab"
        self.menu.run_previews(watched and self.ticket is None)
        if self.table:
            self.table.run_clock(watched)

    def sit(self, ticket: Ticket, *, at_once: bool = False) -> None:
        """Resumes the ticket's game, or deals one: between frames, unless `at_once`."""
        self._on_sit(ticket)
        self.stand()
        self.ticket = ticket = self._with_its_day(ticket)
        session = self.save.resume(ticket.slot, ticket.game.rules)
        if not session and ticket.challenge:
            session = ticket.challenge.new_session()
        if session:
            self._lay_table(ticket, session)
            return
        seed = ticket.daily.seed if ticket.daily else ticket.seed or self.page.browser.new_seed()
        seen = None if ticket.seed else self.save.progress.pictures_seen
        dealing = deal(ticket.game, ticket.mode, seed, seen)
        if at_once:
            self._begin(ticket, finish(dealing))
        else:
            self.page.browser.work(_DEAL_TIMER, dealing, partial(self._dealt, ticket))

    def stand(self) -> None:
        """Back to the menu. The game stays saved."""
        self.page.browser.cancel(_DEAL_TIMER)
        if self.table:
            self.table.close()
        self.ticket = self.table = None

    # For the menu, the table and the cards

    def ticket_for(self, game: Game) -> Ticket:
        """Free play, in the mode last chosen."""
        mode = self.save.progress.modes.get(game.name, "")
        return Ticket(game.name, mode if mode in game.modes else game.first_mode)

    def is_under_way(self, ticket: Ticket) -> bool:
        if daily := self._with_its_day(ticket).daily:
            return daily.is_under_way(self.save.games)
        return self.save.under_way(ticket.slot) and self.save.games[ticket.slot].begun

    def has_played_daily(self, game: Game) -> bool:
        return self.save.progress.daily(game.name).finished.has(self.page.browser.now.utc_day)

    def give_up(self, ticket: Ticket) -> None:
        """Ends the ticket's game. A score above the best still counts."""
        if self.save.under_way(ticket.slot) and (
            session := self.save.resume(ticket.slot, ticket.game.rules)
        ):
            self.save.progress = records.with_score_so_far(self.save.progress, ticket, session)
        self.save.drop(ticket.slot)

    def deal_again(self) -> None:
        if ticket := self.ticket:
            self.stand()
            self.give_up(ticket)
            self.sit(ticket)

    def open_rules(self, game: Game) -> None:
        self.page.open_card(f"arcade-rules-{game.name}")

    def open_records(self, game: Game) -> None:
        self.page.open_card(f"arcade-records-{game.name}")

    @property
    def own_page(self) -> GamePage[Any] | None:
        """None in a host that cannot show the Arcade's replays."""
        page = self.page
        return page if isinstance(page, GamePage) and page.save.kind is SAVE else None

    def share_button(self, game: Game, result: str) -> Node:
        link = Ticket(game.name, DAILY).link(self.page.browser.surroundings.site)
        return self.clipboard.button("SHARE", lambda: f"{result}\n{link}")

    # On another page's screen

    def _share_with_other_tabs(self, shown: bool) -> None:
        """It is one more tab: it takes the save while it shows, and pauses if another takes it."""
        saves = self.page.saves
        was_taken, self._taken = self._taken, saves.is_open_elsewhere(self.save)
        other_tab_closed = was_taken and not self._taken
        if shown and (other_tab_closed or not self._claimed):
            self._claimed = True
            if not (self.save.is_ahead and self.save.replaced_elsewhere()):
                self._take_back()
        elif self._claimed and not shown:
            self._claimed = self._taken = False
            saves.release(self.save)

    def _take_back(self) -> None:
        """Carries on from whatever another tab has left."""
        ticket = self.ticket if self.save.replaced_elsewhere() else None
        if ticket:
            self.stand()
        self.page.saves.claim(self.save)
        self._taken = False
        self.save.take_back()
        if ticket:
            self.sit(ticket)
        self.page.browser.view_is_current = False

    # Dealing

    def _with_its_day(self, ticket: Ticket) -> Ticket:
        if ticket.mode != DAILY:
            return ticket
        games, today = self.save.games, self.page.browser.now.utc_day
        if ticket.day is None:
            return ticket._replace(daily=current(games, ticket.name, today))
        return ticket._replace(daily=dated(games, ticket.name, ticket.day, today))

    def _dealt(self, ticket: Ticket, session: AnySession) -> None:
        """The last slice of dealing may have used up its time, so the board gets its own."""
        self.page.browser.after(_DEAL_TIMER, 0, partial(self._begin, ticket, session))
        self.page.browser.keep_view()

    def _begin(self, ticket: Ticket, session: AnySession) -> None:
        daily, progress = ticket.daily, self.save.progress
        spent = daily and (not daily.counts or progress.daily(daily.game).finished.has(daily.day))
        if ticket.seed or spent:
            session.mark("practice")
        elif not daily:
            self.save.keep(ticket.slot, session)
        if ticket.mode == PICTURES and not ticket.seed:
            _, seen = next_picture(progress.pictures_seen, session.record.seed)
            self.save.progress = self.save.progress._replace(pictures_seen=seen)
        self._lay_table(ticket, session)

    def _lay_table(self, ticket: Ticket, session: AnySession) -> None:
        self.table = Table(self.page, self.save, ticket, session)
        self.page.browser.view.focus(GRID)
