"""The Arcade's own page: a cabinet with links, replays and settings round it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from bytefall.career.arcade.save import SAVE, Progress
from bytefall.play.dailies import Daily
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.arcade.cabinet import Cabinet
from bytefall.ui.arcade.controls import TABLE
from bytefall.ui.arcade.games import DAILY, GAMES
from bytefall.ui.arcade.ticket import Ticket, read_ticket
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.look.settings_rows import free_rows
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.feature import Card, Screen
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import divider, heading, screen
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.replay_view import ArcadeReplay


class ArcadePage(GamePage[Progress]):
    name = "arcade"
    first_screen = home = "menu"
    controls = TABLE
    daily_games = tuple(GAMES)

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.cabinet = Cabinet(
            self,
            dailies=True,
            on_sit=lambda ticket: self.go("game", ticket.fragment),
            leave=self.back,
        )
        self.screens |= {
            "menu": Screen(lambda: screen("menu", self.cabinet.view(self._menu_header()))),
            "game": Screen(lambda: screen("game", self.cabinet.view()), "menu", self._sit_again),
        }
        self.cards["settings"] = Card(self._settings_card)

    def adapter_for(self, record: Record) -> "ArcadeReplay":
        from bytefall.ui.arcade.replay_view import ArcadeReplay

        return ArcadeReplay(self.cabinet, record)

    def open_game_link(self, fragment: str) -> None:
        # A page that says it is ready must have its game, and no frame is drawn before that.
        ticket = read_ticket(fragment, self.save.games, self.browser.now.utc_day)
        self.cabinet.sit(ticket, at_once=self.starting)

    def shown_daily(self) -> Daily | None:
        return self.cabinet.ticket.daily if self.cabinet.ticket else None

    def daily_link(self, game: str) -> str:
        return Ticket(game, DAILY).fragment

    def played_session(self) -> Session[Any, Any, Any] | None:
        return self.cabinet.table.session if self.cabinet.table else None

    def leave_screen(self) -> None:
        self.cabinet.stand()

    def settle(self) -> None:
        hidden = self.place.screen == "replay" or "settings" in self.place.cards
        self.cabinet.settle(shown=not hidden)
        super().settle()

    def _sit_again(self) -> None:
        """A refresh in free play comes back to the game last started from the menu."""
        game = GAMES.get(self.save.progress.game, self.cabinet.menu.game)
        self.cabinet.sit(self.cabinet.ticket_for(game), at_once=self.starting)

    def _menu_header(self) -> Node:
        leave = {"href": "./", "aria_label": "All games", "data_keys": "Escape"}
        return h(
            "header.bar",
            h("a.button.square", icon("back"), **leave),
            self.updates.button() or h("h1.wordmark", "THE ", h("span", "ARCADE")),
            icon_button("menu", "Settings", partial(self.open_card, "settings")),
        )

    def _settings_card(self) -> Node:
        return card(
            self,
            "SETTINGS",
            settings.controls_button(self),
            heading("SOUND"),
            settings.sound_switch(self),
            divider(),
            heading("DISPLAY"),
            h("p.note", "The theme and the font that you pick in ByteFall are worn here too."),
            free_rows(self),
            settings.effects_setting(self),
            settings.speed_setting(self),
            settings.data_section(self),
        )


PAGE = ArcadePage
