"""What a page says about its save, its other tabs and installing."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.widgets import button, dialog, heading, icon_button

if TYPE_CHECKING:
    from bytefall.ui.common.page import Page

DAMAGE: Final = {
    "restored": "Your save was damaged, so its spare copy was loaded. Nothing should be missing.",
    "unreadable": (
        "Your save could not be read, so this is a fresh start."
        " The damaged save is set aside: BACKUP, in the settings, can download it."
    ),
    "game-unreadable": (
        "The game under way could not be read. It is set aside, and the rest of your save is safe."
    ),
}

OBSTACLES: Final = {
    "no-room": (
        "This game cannot be saved: the browser's storage is full or blocked."
        " You can play on, and BACKUP, in the settings, can still take a copy."
    ),
    "newer-release": (
        "Your save comes from a newer release, so it is left untouched"
        " and this game cannot be saved. Reload to update."
    ),
}


def alert_stack(page: "Page[Any]") -> Node:
    messages = [
        h(
            "div.alert",
            h("p", message),
            icon_button("close", "Dismiss", partial(page.alerts.remove, message)),
            key=message,
            role="alert",
        )
        for message in page.alerts
    ]
    return h("div.alerts", messages, key="alerts")


def other_tab_screen(page: "Page[Any]") -> Node:
    reload = partial(page.browser.call, "navigation", "reload")
    return h(
        "main.screen.notice-screen",
        h(
            "div.panel",
            heading("PAUSED", "h1"),
            h("p", "This game is now open in another tab, and carries on there.", role="alert"),
            h("p.note", "Only one tab saves at a time, so nothing is lost."),
            button("PLAY HERE", reload, ".primary", data_autofocus=True),
        ),
        key="other-tab",
        data_layer="other-tab",
    )


def install_card(page: "Page[Any]") -> Node:
    if page.browser.device.installable:
        how = button("INSTALL NOW", partial(page.browser.call, "device", "install"))
    else:
        how = h("p.note", "Then choose Install or Add to Home Screen from the browser's menu.")
    return dialog(
        page,
        "INSTALL",
        h(
            "p",
            "An installed app may start with empty storage of its own."
            " Take a backup first, and import it there.",
        ),
        button("BACK UP FIRST", partial(page.open_card, "backup"), ".primary"),
        how,
    )
