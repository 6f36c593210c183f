"""The ways into STORY, which the page knows before any of it is loaded."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.drop.features.notices import SECTION_TABS
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.modes.story.mode import StoryAnnex

CARDS: Final = ("terminal", "phone", "aside", "kit-patches", "kit-exploits", "toll")
ARCHIVE_TAB: Final = "archive"  # the section of RULES & RECORDS, and which page of it is open


def story_is_open(page: "DropPage") -> bool:
    cards = page.place.cards
    if "rules" in cards and page.tab(SECTION_TABS, "") == ARCHIVE_TAB:
        return True
    on_the_menu = page.place.screen == "menu" and page.mode_name == "story"
    return on_the_menu or any(card in CARDS for card in cards)


def story_card(page: "DropPage", name: str) -> Node:
    return _annex(page).card(name)


def archive_tab(page: "DropPage") -> Child:
    return _annex(page).archive()


def new_files_dot(page: "DropPage") -> Child:
    return h("span.dot", aria_hidden=True) if page.profile.story.new_files else None


def _annex(page: "DropPage") -> "StoryAnnex":
    from bytefall.ui.drop.modes.story.mode import StoryAnnex

    annex = page.annex("story")
    assert isinstance(annex, StoryAnnex)
    return annex
