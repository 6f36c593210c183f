"""The Arcade's own page: a cabinet with links, replays and settings round it."""

from functools import partial
from typing import Any

from bytefall.career.arcade_save import SAVE, Progress
from bytefall.play.links import REPLAY_PREFIX, read_replay
from bytefall.play.session import Session
from bytefall.ui.arcade.cabinet import Cabinet
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.replay_view import ReplayView
from bytefall.ui.arcade.ticket import read_ticket
from bytefall.ui.common import settings
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.page import Card, Page, Screen
from bytefall.ui.common.widgets import card, divider, heading, icon_button, screen
from bytefall.ui.look.settings_rows import free_rows


class ArcadePage(Page[Progress]):
    name = "arcade"
    first_screen = "menu"

    watching: ReplayView  # once a replay has been opened

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self._starting = True
        self.cabinet = Cabinet(
            self,
            dailies=True,
            on_sit=lambda ticket: self.go("game", ticket.fragment),
            leave=self.back,
        )
        self.screens |= {
            "menu": Screen(lambda: screen("menu", self.cabinet.view(self._menu_header()))),
            "game": Screen(lambda: screen("game", self.cabinet.view()), "menu", self._sit_again),
            "replay": Screen(
                lambda: screen("replay", self.watching.view()), "menu", partial(self.go, "menu")
            ),
        }
        self.cards["settings"] = Card(self._settings_card)

    def open_link(self, fragment: str) -> None:
        if fragment.startswith(REPLAY_PREFIX):
            watching = ReplayView(self.cabinet, read_replay(fragment))
            self.go("replay", fragment)
            self.watching = watching
        else:
            # A page that says it is ready must have its game, and no frame is drawn before that.
            self.cabinet.sit(read_ticket(fragment), at_once=self._starting)

    def shown_session(self) -> Session[Any, Any, Any] | None:
        if self.place.screen == "replay":
            return self.watching.replay.session
        return self.cabinet.table.session if self.cabinet.table else None

    def leave_screen(self) -> None:
        self.cabinet.stand()

    def settle(self) -> None:
        self._starting = False
        hidden = self.place.screen == "replay" or "settings" in self.place.cards
        self.cabinet.settle(shown=not hidden)
        super().settle()

    def _sit_again(self) -> None:
        """A refresh in free play comes back to the game last started from the menu."""
        game = GAMES.get(self.save.progress.game, self.cabinet.menu.game)
        self.cabinet.sit(self.cabinet.ticket_for(game), at_once=self._starting)

    def _menu_header(self) -> Node:
        leave = {"href": "./", "aria_label": "All games", "data_keys": "Escape"}
        return h(
            "header.bar",
            h("a.button.square", icon("back"), **leave),
            settings.update_button(self) or h("h1.wordmark", "THE ", h("span", "ARCADE")),
            icon_button("menu", "Settings", partial(self.open_card, "settings")),
        )

    def _settings_card(self) -> Node:
        return card(
            self,
            "SETTINGS",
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
