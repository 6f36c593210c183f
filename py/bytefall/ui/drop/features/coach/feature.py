"""The page's hold on the coach. It fetches the pack, and stands in until that has arrived."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.kit.errors import BadInput
from bytefall.ui.drop.annex import Annex
from bytefall.ui.drop.features.coach.practice import PracticeTable
from bytefall.ui.drop.features.coach.visit import PRACTICE_LINK
from bytefall.ui.drop.features.coach.visit import read_visit
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.features.coach.review import Desk
    from bytefall.ui.drop.page import DropPage


class CoachAnnex(Annex):
    def __init__(self, page: "DropPage") -> None:
        super().__init__(page)
        self._desk: Desk | None = None
        self._failed = False

    def view(self) -> Node:
        if self._desk:
            return self._desk.view()
        fault = h("p.fault", "The coach did not load. Check your connection.", role="alert")
        failed: Child = [fault, button("TRY AGAIN", self.enter)]
        return screen(
            "notice",
            h("h1.heading", "COACH"),
            failed if self._failed else h("p.note", "Loading the coach..."),
            button("BACK", self.page.back, data_keys="Escape"),
        )

    def enter(self) -> None:
        self._failed = False
        self.page.browser.load("coach", self._unpack)

    def leave(self) -> None:
        if self._desk:
            self._desk.stand_up()

    def takes_back(self) -> bool:
        """Back leads from practice to the coach, and from there to where it was opened."""
        page, place = self.page, self.page.place
        if place.cards:
            return False
        if place.fragment == PRACTICE_LINK:
            page.enter("coach")
            return True
        visit = read_visit(page) if place.screen == "coach" else None
        if visit:
            page.return_to(visit.origin)
        return visit is not None

    def play_link(self, fragment: str, seed: str) -> None:
        visit = read_visit(self.page)
        if not (visit and visit.branch):
            raise BadInput("practice from the coach lasts only as long as its tab")
        self.page.sit_at(fragment, partial(PracticeTable, self.page, visit.branch))

    def _unpack(self, arrived: bool) -> None:
        page = self.page
        self._failed = not arrived
        if not arrived or page.place.screen != "coach":
            return
        from bytefall.ui.drop.features.coach.review import Desk

        visit = read_visit(page)
        if visit is None:
            page.go("menu")
            return
        try:
            if not self._desk or self._desk.record != visit.record:
                self._desk = Desk(page, visit.record)
            self._desk.sit()
        except BadInput as fault:
            page.alert(f"The coach cannot open that game: {fault}.")
            page.go("menu")
