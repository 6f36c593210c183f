"""Byterrium: the bots' world on a page of its own."""

from functools import partial
from typing import Any, Final

from bytefall.career.world.save import SAVE, Byterrium
from bytefall.ui.common.page import Page
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.cards import card, dialog
from bytefall.ui.shell.feature import Card, Screen
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Node, h
from bytefall.ui.world.room import Room
from bytefall.ui.world.showing import Showing
from bytefall.world.travel import travel
from bytefall.world.world import slug

GRID: Final = "THE GRID"
PLACES: Final = (
    GRID, "MEADOW", "LAKE", "BEACH", "WOODLAND", "FARM", "CITY", "DESERT", "SNOWFIELD",
)  # fmt: skip
_VIEW: Final = (170, 110)  # the least of the world that shows, in its own pixels
_WIDEST_PHONE: Final = 600
_TURN: Final = "M3 4h7v13H3zM13 13h8v7H7M14 4a6 6 0 0 1 6 6M17.5 8l2.5 2 2-2.5"


class ByterriumPage(Page[Byterrium]):
    name = "byterrium"
    first_screen = "terrarium"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.showing: Showing | None = None  # once the screen has been measured
        self.room = Room()
        self._cannot_turn = False
        self._report: tuple[str, ...] = ()
        self.screens["terrarium"] = Screen(self._terrarium)
        self.cards["travel"] = Card(self._travel_card, covers=False)
        self.cards["settings"] = Card(self._settings_card)
        browser.listen("world-room", self._hear_of_room)
        browser.listen("cannot-turn", lambda _: setattr(self, "_cannot_turn", True))

    def settle(self) -> None:
        covered = any(self.cards[name].covers for name in self.place.cards)
        if self.showing and self.visible and not covered and self.save.obstacle != "other-tab":
            room = self.room
            scale = max(2, round(min(room.width / _VIEW[0], room.height / _VIEW[1])))
            self.showing.show("byterrium", room, room.height, scale)
        elif self.showing:
            self.showing.rest()
        super().settle()

    def _hear_of_room(self, measures: list[Any]) -> None:
        self.room = Room(*measures)
        if self.showing:
            return
        saved = self.save.progress
        if not saved.landscape:
            self.save.progress = saved = saved._replace(landscape=self.browser.new_seed())
        self.showing = Showing(self, self.browser.new_seed(), self._follow_world)
        world = self.showing.world
        world.seed = saved.landscape  # the dice are this visit's own
        world.wishes.setdefault("scene", slug(saved.place if saved.place in PLACES else GRID))

    def _follow_world(self) -> None:
        assert self.showing
        world = self.showing.world
        world.deeds.clear()
        before, self._report = (
            self._report,
            (
                world.scene or GRID,
                world.when.moment.local_time,
                world.weather or "CLEAR",
                world.moon,
            ),
        )
        if self._report == before:
            self.browser.keep_view()

    def _travel(self, place: str) -> None:
        self.back()
        self.save.progress = self.save.progress._replace(place=place)
        if self.showing:
            travel(self.showing.world, slug(place))
        self.browser.say(f"Travelling to {place}.")

    # Views

    def _terrarium(self) -> Node:
        parts = [h("span", part) for part in dict.fromkeys(self._report) if part]
        return screen(
            "terrarium",
            h(
                "header.ledge",
                h("div", h("h1.wordmark", "BYTE", h("span", "RRIUM")), h("p.report", parts)),
                button("TRAVEL", partial(self.open_card, "travel"), "#travel", data_keys="t"),
                icon_button("menu", "Settings", partial(self.open_card, "settings")),
            ),
            self._turning_panel() if self._asks_to_be_turned else None,
        )

    @property
    def _asks_to_be_turned(self) -> bool:
        upright = self.room.width < min(self.room.height, _WIDEST_PHONE)
        return upright and not self.save.progress.upright

    def _turning_panel(self) -> Node:
        def stay() -> None:
            self.save.progress = self.save.progress._replace(upright=True)

        advice = "The bots have more room with the phone on its side."
        if self._cannot_turn:
            advice = "This browser cannot turn the screen. Turn the phone yourself."
        return h(
            "section.panel.turning",
            drawing(_TURN),
            heading("TURN ME SIDEWAYS"),
            h("p", advice, role="status"),
            button(
                "FULL SCREEN, SIDEWAYS", partial(self.browser.call, "sideways", "turn"), ".primary"
            ),
            button("STAY UPRIGHT", stay),
        )

    def _travel_card(self) -> Node:
        here = self.showing and self.showing.world.wishes["scene"]
        places = [
            button(
                place,
                partial(self._travel, place),
                aria_pressed=slug(place) == here,
                data_keys=str(number),
            )
            for number, place in enumerate(PLACES, 1)
        ]
        return dialog(self, "TRAVEL", h("div.places", places), close="STAY HERE")

    def _settings_card(self) -> Node:
        return card(
            self,
            "SETTINGS",
            settings.sound_switch(self),
            settings.effects_setting(self),
            self.updates.button(),
            settings.data_section(self),
        )


PAGE = ByterriumPage
