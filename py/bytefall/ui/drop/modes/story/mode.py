"""The page's hold on STORY. It fetches the pack, and stands in until that has arrived."""

from typing import TYPE_CHECKING

from bytefall.ui.drop.annex import Annex
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.place import Place, read_place
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.modes.story.story import Desk


class StoryAnnex(Annex):
    """Its own screen is only a waiting room: a STORY game is played on the page's game screen."""

    def __init__(self, page: "DropPage") -> None:
        super().__init__(page)
        self.desk: Desk | None = None
        self._failed = False
        self._refreshed: Place | None = None
        self._fetch()

    def view(self) -> Node:
        way_out = button("MAIN MENU", self.page.back, data_keys="Escape")
        return screen("notice", h("h1.heading", "STORY"), self._stand_in(), way_out)

    def enter(self) -> None:
        page = self.page
        before = read_place(page.browser.session, page.name)
        self._refreshed = before if before and before.screen == "game" else None
        if self.desk:
            self._sit(self.desk)
        elif self._failed:
            self._fetch()

    def settle(self) -> None:
        if self.desk and self.page.save.obstacle != "other-tab":
            self.desk.settle()

    def dress(self, view: Node) -> Node:
        return self.desk.dress(view) if self.desk else view

    def takes_back(self) -> bool:
        return self.desk is not None and self.desk.takes_back()

    def card(self, name: str) -> Node:
        if self.desk:
            return self.desk.cards[name]()
        return dialog(self.page, "STORY", self._stand_in(), close="CLOSE")

    def archive(self) -> Child:
        return self.desk.archive.view() if self.desk else self._stand_in()

    def _stand_in(self) -> Child:
        if not self._failed:
            return h("p.note", "Loading the story...")
        fault = h("p.fault", "The story did not load. Check your connection.", role="alert")
        return [fault, button("TRY AGAIN", self._fetch)]

    def _fetch(self) -> None:
        self._failed = False
        self.page.browser.load("story", self._unpack)

    def _unpack(self, arrived: bool) -> None:
        self._failed = not arrived
        if arrived:
            from bytefall.ui.drop.modes.story.story import Desk

            self.desk = Desk(self.page)
            if self.page.place.screen == "story":
                self._sit(self.desk)

    def _sit(self, desk: "Desk") -> None:
        page = self.page
        if page.mode_name != "story":
            page.go("menu")
            return
        page.go("game")
        if before := self._refreshed:
            cards = tuple(card for card in before.cards if card in page.cards)
            page.place = page.place._replace(cards=cards, state=before.state)
        desk.sit()
