"""STORY on the main menu: its progress, and what may be brought into the next game."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop import loadout, story_start
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.story_keys import OWN_STOCK_FROM, SEASONS, Season, introduced, season_of
from bytefall.ui.drop.widgets.kit_buttons import kit_button
from bytefall.ui.drop.widgets.kit_cards import choice_card
from bytefall.ui.drop.widgets.kit_cards import choice_row
from bytefall.ui.drop.features.notices import SECTION_TABS
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.drop.modes.story.places import ARCHIVE_TAB
from bytefall.ui.drop.modes.story.places import new_files_dot
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def options(page: "DropPage") -> Child:
    story = page.profile.story
    season = season_of(story.files + 1)
    progress = button(
        [picture("folder"), f"{season.name} // {tally(season, story.files)}", new_files_dot(page)],
        partial(_open_archive, page, season),
        "#story-progress",
        aria_description=f"New files: {len(story.new_files)}." if story.new_files else None,
    )
    return [progress, _kit_buttons(page) if story.files >= OWN_STOCK_FROM else None]


def tally(season: Season, files: int) -> str:
    return f"{sum(file <= files for file in season.files)} / {len(season.files)}"


def patches_card(page: "DropPage") -> Node:
    on = story_start.next_settings(page.profile).patches
    rows = [
        choice_row(page, name, on, partial(page.attempt, loadout.toggle_patch, "story", name))
        for name in MODES["story"].patches
        if _can_bring(page, name)
    ]
    words = "Switch on one or two that the story has introduced. Your first drop uses them."
    return choice_card(page, "PATCHES", words, rows, "GET PATCHES", "shelf-patches")


def bring_card(page: "DropPage") -> Node:
    brought = _brought(page)
    rows = [
        choice_row(page, name, brought, partial(page.attempt, story_start.toggle_brought, name))
        for name in PLAYABLE
        if _can_bring(page, name)
    ]
    words = (
        "Bring one or two that the story has introduced. They wait in the exploit button,"
        " and your first drop spends them."
    )
    return choice_card(page, "EXPLOITS", words, rows, "BUY EXPLOITS", "shelf-exploits")


def _can_bring(page: "DropPage", item: ItemName) -> bool:
    return item in page.profile.stock and item in introduced(page.profile.story.files)


def _brought(page: "DropPage") -> Sequence[str]:
    start = story_start.next_settings(page.profile).story
    return start.brought if start else ()


def _kit_buttons(page: "DropPage") -> Node:
    on = story_start.next_settings(page.profile).patches
    return h(
        "div.pairs",
        kit_button("stick", "PATCHES", on, "NONE ON", partial(page.open_card, "story-patches")),
        kit_button(
            "terminal", "EXPLOITS", _brought(page), "NONE", partial(page.open_card, "story-bring")
        ),
    )


def _open_archive(page: "DropPage", season: Season) -> None:
    page.pick_tab(SECTION_TABS, ARCHIVE_TAB)
    page.pick_tab(ARCHIVE_TAB, f"season/{SEASONS.index(season)}")
    page.open_card("rules")
