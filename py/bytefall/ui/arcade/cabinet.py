"""The whole Arcade as one part of a page: its menu, and the table that the menu leads to.

A host puts `view()` in a box of any size, and calls `settle` before its own `Page.settle`. Its page
also needs `styles/arcade/cabinet.css`, `styles/pad.css` and the glue's `clock` service.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.arcade_save import SAVE, Progress
from bytefall.career.save import Save
from bytefall.games.arcade.decode.gallery import next_picture
from bytefall.kit.calendar import daily_seed, run_length
from bytefall.kit.work import finish
from bytefall.play.links import read_seed
from bytefall.ui.arcade.board_view import GRID
from bytefall.ui.arcade.cards import records_card, rules_card
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, AnySession, Game
from bytefall.ui.arcade.menu import Menu
from bytefall.ui.arcade.options import OPTIONS, options_card
from bytefall.ui.arcade.table import Table
from bytefall.ui.arcade.table_view import dealing_view, table_view
from bytefall.ui.arcade.ticket import Ticket, deal
from bytefall.ui.common.clock import ms_to_next_daily
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.page import Card, Page
from bytefall.ui.common.sharing import Clipboard
from bytefall.ui.common.widgets import Action

_DEAL_TIMER: Final = "arcade-deal"
_MIDNIGHT_TIMER: Final = "arcade-midnight"
_CANNOT_SAVE: Final = "The Arcade cannot be saved here just now. Is it open in another tab?"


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
        own_save = page.save.kind is SAVE
        self.save: Save[Progress] = page.save if own_save else Save(SAVE, page.browser.local)
        self.dailies = dailies
        self.leave = leave or self.stand
        self.clipboard = Clipboard(page)
        self.menu = Menu(self)
        self.ticket: Ticket | None = None  # None in the menu
        self.table: Table | None = None  # None there too, and while a puzzle is being dealt
        self._on_sit = on_sit
        self._told_of_obstacle = own_save  # a page speaks for its own save
        self._covers: dict[str, Card] = {}
        for name, game in GAMES.items():
            self._covers[f"arcade-rules-{name}"] = Card(partial(rules_card, self, game))
            self._covers[f"arcade-records-{name}"] = Card(partial(records_card, self, game))
        page.cards |= self._covers
        page.cards[OPTIONS] = Card(partial(options_card, self), covers=False)

    # For the host

    def view(self, menu_header: Child = None) -> Node:
        if self.table:
            inside = table_view(self, self.table)
        elif self.ticket:
            inside = dealing_view(self, self.ticket)
        else:
            inside = self.menu.view(menu_header)
        return h("div.arcade", inside)

    def settle(self, shown: bool) -> None:
        """Runs the clock or the previews only while they can be seen, and writes the save."""
        page, browser = self.page, self.page.browser
        covered = any(card in self._covers for card in page.place.cards)
        watched = shown and page.visible and not covered and page.save.obstacle != "other-tab"
        self.menu.run_previews(watched and self.ticket is None)
        if self.table:
            self.table.run_clock(watched)
        if self.dailies and not browser.waiting_on(_MIDNIGHT_TIMER):
            # It has only to ring: every signal draws the view afresh.
            browser.after(_MIDNIGHT_TIMER, ms_to_next_daily(browser.now), lambda: None)
        self.save.commit()
        if self.save.obstacle and not self._told_of_obstacle:
            self._told_of_obstacle = True
            page.alert(_CANNOT_SAVE)

    def sit(self, ticket: Ticket, *, at_once: bool = False) -> None:
        """Resumes the ticket's game, or deals one: between frames, unless `at_once`."""
        self._on_sit(ticket)
        self.stand()
        self.ticket = ticket
        day = self._day_of(ticket)
        session = self.save.resume(ticket.slot, ticket.game.rules)
        if not session and ticket.challenge:
            session = ticket.challenge.new_session()
        if session:
            self._lay_table(ticket, day, session)
            return
        seen = () if ticket.seed else self.save.progress.pictures_seen
        dealing = deal(ticket.game, ticket.mode, self._seed_for(ticket, day), seen)
        if at_once:
            self._begin(ticket, day, finish(dealing))
        else:
            self.page.browser.work(_DEAL_TIMER, dealing, partial(self._dealt, ticket, day))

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
        saved = self.save.games.get(ticket.slot)
        if saved is None or saved.over or not (saved.record.moves or saved.record.marks):
            return False
        if ticket.mode != DAILY:
            return True
        today = self.page.browser.now.utc_day
        recent = saved.record.seed in (daily_seed(day, ticket.name) for day in (today, today - 1))
        return recent and "practice" not in saved.record.marks

    def has_played_daily(self, game: Game) -> bool:
        finished = self.save.progress.daily(game.name).finished
        return run_length(finished, self.page.browser.now.utc_day) > 0

    def deal_again(self) -> None:
        if ticket := self.ticket:
            self.stand()
            self.save.drop(ticket.slot)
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

    def share_button(self, game: Game) -> Node:
        link = Ticket(game.name, DAILY).link(self.page.browser.surroundings.site)
        return self.clipboard.button(
            "SHARE", lambda: f"{self.save.progress.daily(game.name).share}\n{link}"
        )

    # Dealing

    def _day_of(self, ticket: Ticket) -> int | None:
        """A daily's day: yesterday, for one begun before midnight. An older one is dropped."""
        if ticket.mode != DAILY:
            return None
        today = self.page.browser.now.utc_day
        saved = self.save.games.get(ticket.slot)
        seed = saved.record.seed if saved else ""
        if seed == daily_seed(today - 1, ticket.name) and self.is_under_way(ticket):
            return today - 1
        if seed != daily_seed(today, ticket.name):
            self.save.drop(ticket.slot)
        return today

    def _seed_for(self, ticket: Ticket, day: int | None) -> str:
        if day is not None:
            return daily_seed(day, ticket.name)
        return read_seed(ticket.seed) if ticket.seed else self.page.browser.new_seed()

    def _dealt(self, ticket: Ticket, day: int | None, session: AnySession) -> None:
        """The last slice of dealing may have used up its time, so the board gets its own."""
        self.page.browser.after(_DEAL_TIMER, 0, partial(self._begin, ticket, day, session))
        self.page.browser.keep_view()

    def _begin(self, ticket: Ticket, day: int | None, session: AnySession) -> None:
        if ticket.seed or (day is not None and self.has_played_daily(ticket.game)):
            session.mark("practice")
        else:
            self.save.keep(ticket.slot, session)
            if ticket.mode == PICTURES:
                progress = self.save.progress
                _, seen = next_picture(progress.pictures_seen, session.record.seed)
                self.save.progress = progress._replace(pictures_seen=seen)
        self._lay_table(ticket, day, session)

    def _lay_table(self, ticket: Ticket, day: int | None, session: AnySession) -> None:
        self.table = Table(self.page, self.save, ticket, session, day)
        self.page.browser.call("view", "focus", GRID)
