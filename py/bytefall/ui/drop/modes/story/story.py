"""The way into STORY's pack, and what ties its parts to the page."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from bytefall.story import progress
from bytefall.ui.drop.annex import LESSON_TAB
from bytefall.ui.drop.features.notices import SECTION_TABS
from bytefall.ui.drop.modes.story import pieces
from bytefall.ui.drop.modes.story.archive import Archive
from bytefall.ui.drop.modes.story.places import ARCHIVE_TAB
from bytefall.ui.drop.modes.story.kit import kit_card
from bytefall.ui.drop.modes.story.kit import toll_card
from bytefall.ui.drop.modes.story.phone import Phone
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.modes.story.game import StoryTable
from bytefall.ui.drop.modes.story.terminal import Terminal
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class Desk:
    table: StoryTable  # once a game has been opened

    def __init__(self, page: "DropPage") -> None:
        self.page = page
        self.phone = Phone(self)
        self.archive = Archive(self)
        self._terminal = Terminal(self)
        self._aside: Reading | None = None
        self.cards: dict[str, Callable[[], Node]] = {
            "terminal": self._terminal.view,
            "phone": self.phone.view,
            "aside": self._aside_card,
            "kit-patches": lambda: kit_card(self.table, patches=True),
            "kit-exploits": lambda: kit_card(self.table, patches=False),
            "toll": lambda: toll_card(self.table),
        }

    def sit(self) -> None:
        page = self.page
        page.table = self.table = StoryTable(self)
        if not page.profile.story.begun:
            page.open_card("terminal")

    def pick(self) -> None:
        """Makes STORY the menu's mode, and plays it."""
        page = self.page
        page.pick_mode("story")
        page.play()

    def settle(self) -> None:
        self._terminal.settle()
        self._settle_aside()
        self.phone.settle()

    def dress(self, view: Node) -> Node:
        veil = self._terminal.veil()
        return view | {"_": (*view["_"], veil)} if veil else view

    def takes_back(self) -> bool:
        page = self.page
        match page.place.cards[-1:]:
            case ("terminal",):
                self._terminal.press()
                return True
            case ("rules",) if page.tab(SECTION_TABS, "") == ARCHIVE_TAB:
                return self.archive.step_out()
        return False

    def _settle_aside(self) -> None:
        """A message between games comes up on the bare menu, and counts as seen once it is shut."""
        page = self.page
        if self._aside and "aside" not in page.place.cards:
            self._aside.stop()
            page.profile = progress.mark_seen(page.profile, [self._aside.piece])
            self._aside = None
        on_the_menu = page.place.screen == "menu" and page.place.cards in ((), ("aside",))
        if self._aside or not on_the_menu or page.mode_name != "story" or page.tab(LESSON_TAB, ""):
            return
        page.profile = progress.come_back(page.profile, page.browser.now)
        if piece := progress.waiting_aside(page.profile):
            page.open_card("aside")
            self._aside = Reading(page, piece)
            self._aside.start()
            page.browser.view_is_current = False

    def _aside_card(self) -> Node:
        reading, files = self._aside, self.page.profile.story.files
        if reading is None:
            return dialog(self.page, "OFF THE RECORD", close="OK")
        thread = h(
            "div.story-note",
            pieces.following("Messages", pieces.bubbles(reading.piece, files, reading)),
            on_click=reading.skip,
        )
        return dialog(self.page, "OFF THE RECORD", thread, close="OK")
