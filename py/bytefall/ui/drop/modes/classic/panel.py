"""Setting up CLASSIC, BLITZ and ZEN: their buttons on the menu, and the GAME SETTINGS card."""

from functools import partial
from typing import Final

from bytefall.career.drop.loadout import settings_for
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.modes import ModeName
from bytefall.games.drop.state import Settings
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.kit_buttons import kit_buttons
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice, switch
from bytefall.ui.widgets.nodes import Child, Node, h

DIFFICULTY_NOTES: Final[dict[DifficultyName, str]] = {
    "easy": "Shows the next bit, and a drop that clears nothing costs only one bar of the meter.",
    "normal": "7 by 7, with a row of layers every 8 drops.",
    "hard": "8 by 8, with bits up to 8. The layers come sooner as your score climbs.",
}
_INFECTIONS: Final = "INFECTIONS"


def next_settings(career: DropCareer, mode: ModeName = "classic") -> Settings:
    profile = career.now
    difficulty = profile.difficulty if mode == "classic" else "normal"
    return settings_for(
        profile, career.access, mode, difficulty, infected_bits=profile.infected_bits
    )


def options(shell: Shell, career: DropCareer) -> Child:
    settings = next_settings(career)
    infections = "ON" if settings.infected_bits else "OFF"
    choices = f"{settings.difficulty.upper()} // INFECTIONS: {infections}"
    return [
        button(
            [h("span", "GAME SETTINGS: "), h("small", choices)],
            partial(shell.router.open_card, "game-settings"),
            ".with-choices",
        ),
        kit_buttons(shell, career, settings),
    ]


def blitz_options(shell: Shell, career: DropCareer, launcher: Launcher) -> Child:
    return [
        _infections_switch(shell, career, launcher),
        kit_buttons(shell, career, next_settings(career, "blitz")),
    ]


def zen_options(shell: Shell, career: DropCareer) -> Child:
    return kit_buttons(shell, career, next_settings(career, "zen"))


def game_settings_card(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    settings = next_settings(career)
    labels: dict[DifficultyName, Child] = {
        name: "CONFIRM?"
        if shell.feedback.confirming == name
        else [_locked(career, name) and emblem("lock"), name.upper()]
        for name in DIFFICULTIES
    }
    return dialog(
        shell,
        "GAME SETTINGS",
        h("h3.sub-heading", "DIFFICULTY"),
        choice(
            "Difficulty",
            labels,
            settings.difficulty,
            partial(_choose_difficulty, shell, career, launcher),
        ),
        h("p.note.two-lines", DIFFICULTY_NOTES[settings.difficulty]),
        _infections_switch(
            shell,
            career,
            launcher,
            "Some layers open into an infected bit. A BLACK BOX can be infected either way.",
        ),
        launcher.game_under_way and h("p.note", "A change ends the game that is under way."),
    )


def _infections_switch(
    shell: Shell, career: DropCareer, launcher: Launcher, note: str = ""
) -> Node:
    label = "CONFIRM?" if shell.feedback.confirming == _INFECTIONS else _INFECTIONS
    return switch(
        label, career.now.infected_bits, partial(_switch_infections, career, launcher), note
    )


def _locked(career: DropCareer, difficulty: DifficultyName) -> bool:
    return difficulty == "hard" and not career.access.has("mode", "HARD MODE")


def _choose_difficulty(
    shell: Shell, career: DropCareer, launcher: Launcher, difficulty: DifficultyName
) -> None:
    if _locked(career, difficulty):
        shell.feedback.refuse(f"HARD UNLOCKS AT LV {level_for('mode', 'HARD MODE')}")
    elif difficulty != next_settings(career).difficulty and launcher.end_game_for(difficulty):
        career.update(difficulty=difficulty)


def _switch_infections(career: DropCareer, launcher: Launcher, on: bool) -> None:
    if launcher.end_game_for(_INFECTIONS):
        career.update(infected_bits=on)
