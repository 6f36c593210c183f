"""The settings card of the Arcade's own page."""

from bytefall.ui.look.appearance import Appearance
from bytefall.ui.look.settings_rows import free_rows
from bytefall.ui.shell import settings_rows as rows
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node, h


def settings_card(shell: Shell, appearance: Appearance) -> Node:
    return card(
        shell,
        "SETTINGS",
        rows.controls_button(shell),
        heading("SOUND"),
        rows.sound_switch(shell),
        divider(),
        heading("DISPLAY"),
        h("p.note", "The theme and the font that you pick in ByteFall are worn here too."),
        free_rows(shell, appearance),
        rows.effects_setting(shell),
        rows.speed_setting(shell),
        rows.data_section(shell),
    )
