"""The parts of a settings card that every page has."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.settings import ANIMATION_SPEEDS
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.page import Page
from bytefall.ui.common.widgets import button, divider, heading, setting, switch

_UNSAVED: Final = "Updating would lose the play that could not be saved. Take a file first."


def setter(page: Page[Any], field: str) -> Callable[[Any], None]:
    return lambda value: page.change_settings(**{field: value})


def sound_switch(page: Page[Any]) -> Node:
    return switch("SOUND", page.settings.sound, setter(page, "sound"))


def effects_setting(page: Page[Any]) -> Node:
    options = {"full": "FULL", "reduced": "REDUCED"}
    note = "REDUCED turns off glows and shakes, and makes bursts smaller."
    if page.browser.device.reduced_motion:
        note += " Your device asks for less motion, so motion is reduced either way."
    return setting("EFFECTS", options, page.settings.effects, setter(page, "effects"), note)


def speed_setting(page: Page[Any]) -> Node:
    options = {speed: speed.upper() for speed in ANIMATION_SPEEDS}
    return setting("ANIMATION SPEED", options, page.settings.speed, setter(page, "speed"))


def controls_button(page: Page[Any]) -> Node:
    return button("CONTROLS", partial(page.open_card, "controls"))


def update_button(page: Page[Any]) -> Child:
    """Shown only outside a game, so that a new release never interrupts one."""
    update = partial(page.browser.call, "offline", "update")
    if page.saves.are_ahead:
        update = partial(
            page.alerts.show, _UNSAVED, {"SAVE FILE": page.save_file, "UPDATE": update}
        )
    return page.update_waiting and button("UPDATE READY // RELOAD", update, ".accent")


def offline_note(page: Page[Any]) -> str:
    return "Stored on this device: plays offline." if page.stored_offline else ""


def data_section(page: Page[Any]) -> Child:
    """Backup, installing, and the footer."""
    install = button("INSTALL", partial(page.open_card, "install"))
    return [
        divider(),
        heading("YOUR SAVES"),
        h(
            "div.row",
            button("BACKUP", partial(page.open_card, "backup")),
            None if page.browser.device.installed else install,
        ),
        h("p.note", offline_note(page) or "Not stored for offline play yet."),
        divider(),
        h(
            "nav.links",
            h("a", "ALL GAMES", href="./"),
            h("a", "CREDITS", href="credits.html"),
            h("a", "PRIVACY", href="privacy.html"),
            aria_label="Site",
        ),
        h(
            "p.note.footer",
            "An independent remake. \N{COPYRIGHT SIGN} 2026 its contributors, MIT licence.",
            h("br"),
            page.browser.surroundings.build,
        ),
    ]
