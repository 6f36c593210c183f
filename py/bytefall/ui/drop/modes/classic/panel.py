"""Setting up CLASSIC, BLITZ and ZEN: their buttons on the menu, and the GAME SETTINGS card."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.drop.loadout import settings_for
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.modes import ModeName
from bytefall.games.drop.state import Settings
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.kit_buttons import kit_buttons
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import button, choice, switch
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

DIFFICULTY_NOTES: Final[dict[DifficultyName, str]] = {
    "easy": "Shows the next bit, and a drop that clears nothing costs only one bar of the meter.",
    "normal": "7 by 7, with a row of layers every 8 drops.",
    "hard": "8 by 8, with bits up to 8. The layers come sooner as your score climbs.",
}
_INFECTIONS: Final = "INFECTIONS"


def next_settings(page: "DropPage", mode: ModeName = "classic") -> Settings:
    profile = page.profile
    difficulty = profile.difficulty if mode == "classic" else "normal"
    return settings_for(profile, page.access, mode, difficulty, infected_bits=profile.infected_bits)


def options(page: "DropPage") -> Child:
    settings = next_settings(page)
    choices = settings.difficulty.upper() + ("" if settings.infected_bits else " // NO INFECTIONS")
    return [
        button(f"GAME SETTINGS: {choices}", partial(page.open_card, "game-settings")),
        kit_buttons(page, settings),
    ]


def blitz_options(page: "DropPage") -> Child:
    return [_infections_switch(page), kit_buttons(page, next_settings(page, "blitz"))]


def zen_options(page: "DropPage") -> Child:
    return kit_buttons(page, next_settings(page, "zen"))


def game_settings_card(page: "DropPage") -> Node:
    settings = next_settings(page)
    labels: dict[DifficultyName, Child] = {
        name: "CONFIRM?"
        if page.confirming == name
        else [_locked(page, name) and emblem("lock"), name.upper()]
        for name in DIFFICULTIES
    }
    return dialog(
        page,
        "GAME SETTINGS",
        h("h3.sub-heading", "DIFFICULTY"),
        choice("Difficulty", labels, settings.difficulty, partial(_choose_difficulty, page)),
        h("p.note.two-lines", DIFFICULTY_NOTES[settings.difficulty]),
        _infections_switch(
            page, "Some layers open into an infected bit. A BLACK BOX can be infected either way."
        ),
        page.game_under_way and h("p.note", "A change ends the game that is under way."),
    )


def _infections_switch(page: "DropPage", note: str = "") -> Node:
    label = "CONFIRM?" if page.confirming == _INFECTIONS else _INFECTIONS
    return switch(label, page.profile.infected_bits, partial(_switch_infections, page), note)


def _locked(page: "DropPage", difficulty: DifficultyName) -> bool:
    return difficulty == "hard" and not page.access.has("mode", "HARD MODE")


def _choose_difficulty(page: "DropPage", difficulty: DifficultyName) -> None:
    if _locked(page, difficulty):
        page.refuse(f"HARD UNLOCKS AT LV {level_for('mode', 'HARD MODE')}")
    elif difficulty != next_settings(page).difficulty and page.clear_the_table(difficulty):
        page.profile = page.profile._replace(difficulty=difficulty)


def _switch_infections(page: "DropPage", on: bool) -> None:
    if page.clear_the_table(_INFECTIONS):
        page.profile = page.profile._replace(infected_bits=on)
