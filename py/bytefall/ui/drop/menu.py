"""The main menu, and the card that sets up CLASSIC."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.settings import offline_note, update_button
from bytefall.ui.common.widgets import (
    button,
    choice,
    dialog,
    icon_button,
    screen,
    title_or_refusal,
    wordmark,
)

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

MODES: Final = ("DAILY", "CLASSIC", "PUZZLE", "BLITZ", "VS", "ZEN")

DIFFICULTY_NOTES: Final[dict[DifficultyName, str]] = {
    "easy": "Shows the next bit, and a drop that clears nothing costs only one bar of the meter.",
    "normal": "7 by 7, with a row of layers every 8 drops.",
    "hard": "8 by 8, with bits up to 8. The layers come sooner as your score climbs.",
}


def menu_screen(page: "DropPage") -> Node:
    return screen(
        "menu",
        h(
            "header.bar",
            icon_button("back", "Start screen", page.back, data_keys="Escape"),
            wordmark(),
            h("p.mode-line", "// MAIN MENU"),
        ),
        h(
            "div.menu",
            h(
                "div.modes",
                [_mode_button(page, mode) for mode in MODES],
                role="group",
                aria_label="Mode",
            ),
            _classic_panel(page),
            h(
                "div.pairs",
                button("RULES & RECORDS", partial(page.open_card, "rules")),
                button("SETTINGS", partial(page.open_card, "settings")),
            ),
            update_button(page),
        ),
        h("p.note.small-print", offline_note(page)),
    )


def _mode_button(page: "DropPage", mode: str) -> Node:
    if mode == "CLASSIC":
        return button(mode, lambda: None, aria_pressed=True)
    return button(mode, partial(page.refuse, f"{mode} IS NOT OPEN YET"), aria_disabled=True)


def _classic_panel(page: "DropPage") -> Node:
    progress = page.save.progress
    best = progress.bests.get(progress.difficulty, 0)
    return h(
        "section.panel.mode-panel",
        title_or_refusal(page, "CLASSIC"),
        h(
            "div.scroller",
            h(
                "p",
                "Drop each bit where its number equals the length of its line, across or down."
                " Layers keep rising: stay under the red line for as long as you can.",
            ),
            button(
                f"GAME SETTINGS: {progress.difficulty.upper()}",
                partial(page.open_card, "game-settings"),
            ),
        ),
        h("p.best", "BEST ", h("strong", f"{best:,}")),
        button(
            "RESUME" if page.game_under_way else "PLAY",
            page.play,
            "#play.primary",
            data_keys="Enter",
            data_autofocus=True,
        ),
    )


def game_settings_card(page: "DropPage") -> Node:
    chosen = page.save.progress.difficulty
    options: dict[DifficultyName, Child] = {
        name: "CONFIRM?" if page.confirming == name else name.upper() for name in DIFFICULTIES
    }
    return dialog(
        page,
        "GAME SETTINGS",
        h("h3.sub-heading", "DIFFICULTY"),
        choice("Difficulty", options, chosen, page.choose_difficulty),
        h("p.note.two-lines", DIFFICULTY_NOTES[chosen]),
        page.game_under_way and h("p.note", "A change ends the game that is under way."),
    )
