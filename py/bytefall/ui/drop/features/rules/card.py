"""The RULES & RECORDS card, and the card of one RULES folder, which opens over it."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.ui.common.widgets import tabs
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.chips import unread_dot
from bytefall.ui.drop.features.rules.logs import notices_tab
from bytefall.ui.drop.features.notices import SECTION_TABS
from bytefall.ui.drop.features.rules.records import records_tab
from bytefall.ui.drop.features.rules.folders import FOLDERS
from bytefall.ui.drop.modes.story.places import ARCHIVE_TAB
from bytefall.ui.drop.modes.story.places import archive_tab
from bytefall.ui.drop.modes.story.places import new_files_dot
from bytefall.ui.drop.features.tutorial.bookmark import begin_lesson
from bytefall.ui.shell.cards import card
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

FOLDER_TAB: Final = "rules-folder"


def rules_card(page: "DropPage") -> Node:
    labels: dict[str, Child] = {
        "rules": "RULES",
        "records": "RECORDS",
        "notices": ["NOTICES", unread_dot(page.profile)],
        ARCHIVE_TAB: ["ARCHIVE", new_files_dot(page)],
    }
    tab, tab_row = tabs(page, SECTION_TABS, labels)
    if tab == "records":
        part, part_row, records = records_tab(page)
        head: Child = [page.app.day_one and h("p.tag.day-one", "DAY ONE"), tab_row, part_row]
        return card(page, "RULES & RECORDS", records, head=head, scroll=part)
    if tab == ARCHIVE_TAB:
        scroll = f"{tab} {page.tab(ARCHIVE_TAB, '')}"
        return card(page, "RULES & RECORDS", archive_tab(page), head=tab_row, scroll=scroll)
    body = _folders(page) if tab == "rules" else notices_tab(page.profile)
    return card(page, "RULES & RECORDS", body, head=tab_row, scroll=tab)


def folder_card(page: "DropPage") -> Node:
    title = page.tab(FOLDER_TAB, "")
    title = title if title in FOLDERS else next(iter(FOLDERS))
    folder = FOLDERS[title]
    head = h(
        "div.row",
        button([icon("left"), "ALL RULES"], page.back),
        folder.has_lesson and _lesson_button(page, title),
    )
    return card(page, title, folder.page(), head=head, scroll=f"folder {title}")


def _folders(page: "DropPage") -> Child:
    buttons = [
        button(
            [emblem(folder.emblem), h("span", title), _tick(page, title), icon("right")],
            partial(_open, page, title),
            ".rules-folder",
        )
        for title, folder in FOLDERS.items()
    ]
    return [h("div.rules-head", heading("RULES"), _lesson_button(page, TUTORIAL)), buttons]


def _open(page: "DropPage", title: str) -> None:
    page.pick_tab(FOLDER_TAB, title)
    page.open_card("folder")


def _lesson_button(page: "DropPage", lesson: str) -> Node:
    return button(
        ["TUTORIAL", _tick(page, lesson)],
        partial(begin_lesson, page, lesson),
        ".accent",
        aria_description="You have finished it." if lesson in page.profile.lessons else None,
    )


def _tick(page: "DropPage", lesson: str) -> Child:
    return lesson in page.profile.lessons and h("i.finished", icon("check"))
