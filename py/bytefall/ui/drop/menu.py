"""The main menu."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.ui.drop.widgets.chips import held_level_bar
from bytefall.ui.drop.widgets.chips import purse_line
from bytefall.ui.drop.widgets.chips import rules_button
from bytefall.ui.drop.widgets.chips import store_button
from bytefall.ui.drop.launcher import MODE_ROWS
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.cards import title_or_refusal
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def menu_screen(page: "DropPage") -> Node:
    return screen(
        "menu",
        h(
            "header.bar",
            icon_button("back", "Start screen", page.back, data_keys="Escape"),
            wordmark() | page.title_area(),
            h("p.mode-line", "// ALL UNLOCKED // NOT SAVED" if page.previewing else "// MAIN MENU"),
            page.notice_line.view(),
        ),
        h(
            "div.menu",
            h("div.standing", held_level_bar(page), purse_line(page)),
            h(
                "div.modes",
                [_mode_button(page, mode) for mode in _shown_modes(page)],
                role="group",
                aria_label="Mode",
            ),
            _mode_panel(page),
            h(
                "div.pairs",
                rules_button(page),
                button("SETTINGS", partial(page.open_card, "settings")),
                button("EXPLOITS", partial(page.open_card, "loadout")),
                store_button(page),
                button("TUTORIAL", partial(page.enter, "tutorial")),
            ),
            page.updates.button(),
            page.app.update_button(),
        ),
        h("p.note.small-print", page.updates.offline_note()),
    )


def _shown_modes(page: "DropPage") -> list[str]:
    """One for each button."""
    shown: list[str] = []
    for name, row in MODE_ROWS.items():
        if row.flips_to not in (*shown, page.mode_name):
            shown.append(name)
    return shown


def _mode_button(page: "DropPage", mode: str) -> Node:
    label, flips_to = MODE_ROWS[mode].label, MODE_ROWS[mode].flips_to
    chosen = MODE_ROWS[mode] is page.mode
    pick = partial(page.pick_mode, flips_to if chosen and flips_to else mode)
    waiting = page.save.under_way(page.slot_of(mode))
    face = [
        label,
        picture("cycle") if flips_to and chosen else None,
        h("span.dot", aria_hidden=True) if waiting and not chosen else None,
    ]
    about = "A game is under way." if waiting else None
    return button(face, pick, aria_pressed=chosen, aria_description=about)


def _mode_panel(page: "DropPage") -> Node:
    mode = page.mode
    if offer := mode.offer(page):
        slot, label, (measure, figure) = offer.slot, offer.label, offer.standing
    else:
        slot, label, measure, figure = page.slot, "PLAY", "BEST", f"{mode.best(page):,}"
    return h(
        "section.panel.mode-panel",
        defrag("menu"),
        h(
            "div.spread",
            title_or_refusal(page, mode.label),
            None if page.refusal else h("p.best", f"{measure} ", h("strong", figure)),
        ),
        h("div.scroller", h("p", mode.about) if mode.about else None, mode.options(page)),
        button(
            "RESUME" if page.save.under_way(slot) else label,
            page.play,
            "#play.primary",
            data_keys="Enter",
            data_autofocus=True,
        ),
    )
