"""The parts of a settings card that every page has."""

from collections.abc import Callable
from functools import cache, partial

from bytefall.career.shared.settings import ANIMATION_SPEEDS
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, setting, switch
from bytefall.ui.widgets.control import ControlTable
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h


def sound_switch(shell: Shell) -> Node:
    return switch("SOUND", shell.settings.sound, shell.preferences.setter("sound"))


def effects_setting(shell: Shell) -> Node:
    options = {"full": "FULL", "reduced": "REDUCED"}
    note = "REDUCED turns off glows and shakes, and makes bursts smaller."
    if shell.browser.device_facts.reduced_motion:
        note += " Your device asks for less motion, so motion is reduced either way."
    return setting(
        "EFFECTS", options, shell.settings.effects, shell.preferences.setter("effects"), note
    )


def speed_setting(shell: Shell) -> Node:
    options = {speed: speed.upper() for speed in ANIMATION_SPEEDS}
    return setting(
        "ANIMATION SPEED", options, shell.settings.speed, shell.preferences.setter("speed")
    )


def controls_feature(shell: Shell, table: ControlTable) -> Feature:
    """The card that `controls_button` opens."""

    @cache
    def make_view() -> Callable[[], Node]:
        from bytefall.ui.shell.controls_card import ControlsCard  # late, for a quick start

        return ControlsCard(shell, table).view

    return Feature(cards={"controls": Card(lambda: make_view()())})


def controls_button(shell: Shell) -> Node:
    return button("CONTROLS", partial(shell.router.open_card, "controls"))


def data_section(shell: Shell) -> Child:
    """Backup, installing, and the footer."""
    install = button("INSTALL", partial(shell.router.open_card, "install"))
    return [
        divider(),
        heading("YOUR SAVES", "h2#saves"),
        h(
            "div.row",
            button("BACKUP", partial(shell.router.open_card, "backup")),
            None if shell.browser.device_facts.installed else install,
        ),
        h("p.note", shell.updates.offline_note() or "Not stored for offline play yet."),
        divider(),
        h(
            "nav.links",
            h("a", "HOME PAGE", href="./"),
            h("a", "CREDITS", href="credits.html"),
            h("a", "PRIVACY", href="privacy.html"),
            aria_label="Site",
        ),
        h(
            "p.note.footer",
            "An independent remake. \N{COPYRIGHT SIGN} 2026 its contributors, MIT licence.",
            h("br"),
            shell.browser.surroundings.build,
        ),
    ]
