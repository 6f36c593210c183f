"""The main menu."""

from functools import partial
from typing import Any

from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.introductions import Introductions
from bytefall.ui.drop.game.coach_visit import lessons_button
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.widgets.chips import (
    held_level_bar,
    known_purse_line,
    rules_button,
    store_button,
)
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.cards import title_or_refusal
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import today_link
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h


def menu_screen(
    shell: Shell,
    career: DropCareer,
    launcher: Launcher,
    app: App,
    title_taps: dict[str, Any],
    notice: Child,
    introductions: Introductions,
) -> Node:
    return screen(
        "menu",
        h(
            "header.bar",
            icon_button("back", "Start screen", shell.router.back, data_keys="Escape"),
            h("div.title-line", wordmark() | title_taps, h("p", "// DECRYPTION TERMINAL")),
            h(
                "p.mode-line",
                "// ALL UNLOCKED // NOT SAVED" if career.previewing else "// MAIN MENU",
            ),
            notice,
            today_link(),
        ),
        h(
            "div.menu",
            h(
                "div.standing",
                held_level_bar(career),
                known_purse_line(shell, career, introductions.topic),
                introductions.view(),
            ),
            h(
                "div.modes",
                [_mode_button(career, launcher, mode) for mode in _shown_modes(launcher)],
                role="group",
                aria_label="Mode",
            ),
            _mode_panel(shell, career, launcher),
            h(
                "div.pairs",
                rules_button(shell, career),
                button("SETTINGS", partial(shell.router.open_card, "settings")),
                button("EXPLOITS", partial(shell.router.open_card, "loadout")),
                store_button(shell, career),
                button("TUTORIAL", partial(shell.router.enter, "tutorial")),
                _story_button(career, launcher),
                lessons_button(shell, career.now),
            ),
            shell.updates.button(),
            app.update_button(),
        ),
        h("p.note.small-print", shell.updates.offline_note()),
    )


def _shown_modes(launcher: Launcher) -> list[str]:
    """One for each button."""
    shown: list[str] = []
    for name, row in launcher.modes.items():
        if row.flips_to not in (*shown, launcher.mode_name):
            shown.append(name)
    return shown


def _mode_button(career: DropCareer, launcher: Launcher, mode: str) -> Node:
    label, flips_to = launcher.modes[mode].label, launcher.modes[mode].flips_to
    chosen = launcher.modes[mode] is launcher.mode
    pick = partial(launcher.pick_mode, flips_to if chosen and flips_to else mode)
    waiting = career.save.under_way(career.slot_of(mode))
    face = [
        label,
        picture("cycle") if flips_to and chosen else None,
        h("span.dot", aria_hidden=True) if waiting and not chosen else None,
    ]
    about = "A game is under way." if waiting else None
    return button(face, pick, aria_pressed=chosen, aria_description=about)


def _story_button(career: DropCareer, launcher: Launcher) -> Node:
    """STORY shares CLASSIC's button, where nobody would look for it."""
    waiting = career.save.under_way(career.slot_of("story"))
    chosen = launcher.mode_name == "story"
    return button(
        ["STORY MODE", h("span.dot", aria_hidden=True) if waiting and not chosen else None],
        partial(_pick_story, launcher),
        "#pick-story",
        aria_description="A game is under way." if waiting else None,
    )


def _pick_story(launcher: Launcher) -> None:
    launcher.pick_mode("story")
    launcher.shell.browser.view.focus("play")
    launcher.shell.browser.say("STORY is the mode.")


def _mode_panel(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    mode = launcher.mode
    if offer := mode.offer():
        slot, label, (measure, figure) = offer.slot, offer.label, offer.standing
    else:
        slot, label, measure, figure = launcher.slot, "PLAY", "BEST", f"{launcher.best():,}"
    return h(
        "section.panel.mode-panel",
        defrag("menu"),
        h(
            "div.spread",
            title_or_refusal(shell, mode.label),
            None if shell.feedback.refusal else h("p.best", f"{measure} ", h("strong", figure)),
        ),
        h("div.scroller", h("p", mode.about) if mode.about else None, mode.options()),
        button(
            "RESUME" if career.save.under_way(slot) else label,
            launcher.play,
            "#play.primary",
            data_keys="Enter",
            data_autofocus=True,
        ),
    )
