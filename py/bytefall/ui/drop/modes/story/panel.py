"""STORY on the main menu: its progress, and what may be brought into the next game."""

from collections.abc import Sequence
from functools import partial

from bytefall.career.drop import loadout, story_start
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.story_keys import OWN_STOCK_FROM, SEASONS, Season, introduced, season_of
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.places import ARCHIVE, ARCHIVE_PAGE, RULES_SECTION
from bytefall.ui.drop.widgets.chips import new_files_dot
from bytefall.ui.drop.widgets.kit_buttons import kit_button
from bytefall.ui.drop.widgets.kit_cards import choice_card, choice_row
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h


def options(shell: Shell, career: DropCareer) -> Child:
    story = career.now.story
    season = season_of(story.files + 1)
    progress = button(
        [
            picture("folder"),
            f"{season.name} // {tally(season, story.files)}",
            new_files_dot(career.now),
        ],
        partial(_open_archive, shell, season),
        "#story-progress",
        aria_description=f"New files: {len(story.new_files)}." if story.new_files else None,
    )
    return [progress, _kit_buttons(shell, career) if story.files >= OWN_STOCK_FROM else None]


def tally(season: Season, files: int) -> str:
    return f"{sum(file <= files for file in season.files)} / {len(season.files)}"


def patches_card(shell: Shell, career: DropCareer) -> Node:
    on = story_start.next_settings(career.now).patches
    rows = [
        choice_row(career, name, on, partial(career.attempt, loadout.toggle_patch, "story", name))
        for name in MODES["story"].patches
        if _can_bring(career, name)
    ]
    words = "Switch on one or two that the story has introduced. Your first drop uses them."
    return choice_card(shell, "PATCHES", words, rows, "GET PATCHES", "shelf-patches")


def bring_card(shell: Shell, career: DropCareer) -> Node:
    brought = _brought(career)
    rows = [
        choice_row(career, name, brought, partial(career.attempt, story_start.toggle_brought, name))
        for name in PLAYABLE
        if _can_bring(career, name)
    ]
    words = (
        "Bring one or two that the story has introduced. They wait in the exploit button,"
        " and your first drop spends them."
    )
    return choice_card(shell, "EXPLOITS", words, rows, "BUY EXPLOITS", "shelf-exploits")


def _can_bring(career: DropCareer, item: ItemName) -> bool:
    return item in career.now.stock and item in introduced(career.now.story.files)


def _brought(career: DropCareer) -> Sequence[str]:
    start = story_start.next_settings(career.now).story
    return start.brought if start else ()


def _kit_buttons(shell: Shell, career: DropCareer) -> Node:
    on = story_start.next_settings(career.now).patches
    return h(
        "div.pairs",
        kit_button(
            "stick", "PATCHES", on, "NONE ON", partial(shell.router.open_card, "story-patches")
        ),
        kit_button(
            "terminal",
            "EXPLOITS",
            _brought(career),
            "NONE",
            partial(shell.router.open_card, "story-bring"),
        ),
    )


def _open_archive(shell: Shell, season: Season) -> None:
    shell.router.remember(RULES_SECTION, ARCHIVE)
    shell.router.remember(ARCHIVE_PAGE, f"season/{SEASONS.index(season)}")
    shell.router.open_card("rules")
