"""Byterrium's screen and its cards."""

from functools import partial
from typing import Final

from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card, dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Node, h
from bytefall.ui.world.terrarium import PLACES, Terrarium

_TURN: Final = "M3 4h7v13H3zM13 13h8v7H7M14 4a6 6 0 0 1 6 6M17.5 8l2.5 2 2-2.5"


def terrarium_screen(shell: Shell, terrarium: Terrarium) -> Node:
    parts = [h("span", part) for part in dict.fromkeys(terrarium.report) if part]
    ledge = h(
        "div.ledge",
        h("div", h("h1.wordmark", "BYTE", h("span", "RRIUM")), h("p.report", parts)),
        button("TRAVEL", partial(shell.router.open_card, "travel"), "#travel", data_keys="t"),
    )
    return screen(
        "terrarium",
        site_bar(shell, ledge),
        _turning_panel(terrarium) if terrarium.asks_to_be_turned else None,
    )


def _turning_panel(terrarium: Terrarium) -> Node:
    advice = "The bots have more room with the phone on its side."
    if terrarium.cannot_turn:
        advice = "This browser cannot turn the screen. Turn the phone yourself."
    return h(
        "section.panel.turning",
        drawing(_TURN),
        heading("TURN ME SIDEWAYS"),
        h("p", advice, role="status"),
        button("FULL SCREEN, SIDEWAYS", terrarium.turn, ".primary"),
        button("STAY UPRIGHT", terrarium.stay_upright),
    )


def travel_card(shell: Shell, terrarium: Terrarium) -> Node:
    places = [
        button(
            place,
            partial(terrarium.travel_to, place),
            aria_pressed=terrarium.is_at(place),
            data_keys=str(number),
        )
        for number, place in enumerate(PLACES, 1)
    ]
    return dialog(shell, "TRAVEL", h("div.places", places), close="STAY HERE")


def settings_card(shell: Shell) -> Node:
    return card(
        shell,
        "SETTINGS",
        settings.sound_switch(shell),
        settings.effects_setting(shell),
        shell.updates.button(),
        settings.data_section(shell),
    )
