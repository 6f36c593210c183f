"""The RULES & RECORDS card, and the card of one RULES folder, which opens over it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.rules.folders import FOLDERS
from bytefall.ui.drop.features.rules.logs import ledger_list, notices_tab
from bytefall.ui.drop.features.rules.records import records_tab
from bytefall.ui.drop.features.tutorial.bookmark import begin_lesson
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.places import ARCHIVE, ARCHIVE_PAGE, RULES_SECTION
from bytefall.ui.drop.widgets.chips import new_files_dot, purse_chips, unread_dot
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.shell.cards import card, tabs
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

_FOLDER: Final = Remembered("rules-folder", str, "")


def rules_card(
    shell: Shell, career: DropCareer, launcher: Launcher, app: App, archive: Callable[[], Child]
) -> Node:
    labels: dict[str, Child] = {
        "rules": "RULES",
        "records": "RECORDS",
        "notices": ["NOTICES", unread_dot(career.now)],
        ARCHIVE: ["ARCHIVE", new_files_dot(career.now)],
    }
    tab, tab_row = tabs(shell, "Section", RULES_SECTION, labels)
    if tab == "records":
        part, part_row, records = records_tab(shell, career, launcher, app)
        head: Child = [app.day_one and h("p.tag.day-one", "DAY ONE"), tab_row, part_row]
        return card(shell, "RULES & RECORDS", records, head=head, scroll=part)
    if tab == ARCHIVE:
        scroll = f"{tab} {shell.router.recall(ARCHIVE_PAGE)}"
        return card(shell, "RULES & RECORDS", archive(), head=tab_row, scroll=scroll)
    body = _folders(shell, career) if tab == "rules" else notices_tab(career.now)
    return card(shell, "RULES & RECORDS", body, head=tab_row, scroll=tab)


def folder_card(shell: Shell, career: DropCareer) -> Node:
    title = shell.router.recall(_FOLDER)
    title = title if title in FOLDERS else next(iter(FOLDERS))
    folder = FOLDERS[title]
    head = h(
        "div.row",
        button([icon("left"), "ALL RULES"], shell.router.back),
        folder.has_lesson and _lesson_button(shell, career, title),
    )
    return card(shell, title, folder.page(), head=head, scroll=f"folder {title}")


def ledger_card(shell: Shell, career: DropCareer) -> Node:
    balance = h("p.chips.purse", purse_chips(career.now.purse))
    return card(shell, "LEDGER", ledger_list(career.now), head=balance)


def _folders(shell: Shell, career: DropCareer) -> Child:
    buttons = [
        button(
            [emblem(folder.emblem), h("span", title), _tick(career, title), icon("right")],
            partial(_open, shell, title),
            ".rules-folder",
        )
        for title, folder in FOLDERS.items()
    ]
    return [h("div.rules-head", heading("RULES"), _lesson_button(shell, career, TUTORIAL)), buttons]


def _open(shell: Shell, title: str) -> None:
    shell.router.remember(_FOLDER, title)
    shell.router.open_card("folder")


def _lesson_button(shell: Shell, career: DropCareer, lesson: str) -> Node:
    return button(
        ["TUTORIAL", _tick(career, lesson)],
        partial(begin_lesson, shell, lesson),
        ".accent",
        aria_description="You have finished it." if lesson in career.now.lessons else None,
    )


def _tick(career: DropCareer, lesson: str) -> Child:
    return lesson in career.now.lessons and h("i.finished", icon("check"))
