"""ByteFall's SETTINGS card."""

from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import setting, switch
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node


def settings_card(shell: Shell, music: Child, look: Child, world: Child, app: Child) -> Node:
    """The other features each give their own rows."""
    chosen = shell.settings
    button_places = {"under": "UNDER THE GRID", "above": "ABOVE THE GRID"}
    return card(
        shell,
        "SETTINGS",
        settings.controls_button(shell),
        heading("SOUND", "h2#sound"),
        settings.sound_switch(shell),
        switch("MUSIC", chosen.music, shell.preferences.setter("music")),
        music,
        divider(),
        heading("DISPLAY", "h2#display"),
        setting("DROP BUTTONS", button_places, chosen.buttons, shell.preferences.setter("buttons")),
        settings.effects_setting(shell),
        settings.speed_setting(shell),
        look,
        divider(),
        heading("EXTRAS", "h2#extras"),
        world,
        switch(
            "TAP TO CONFIRM",
            chosen.confirm_drops,
            shell.preferences.setter("confirm_drops"),
            "The first tap on a column aims, and the second drops.",
        ),
        shell.browser.device_facts.vibrates
        and switch("VIBRATION", chosen.vibration, shell.preferences.setter("vibration")),
        app,
        settings.data_section(shell),
    )
