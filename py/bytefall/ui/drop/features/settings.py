"""ByteFall's SETTINGS card."""

from typing import TYPE_CHECKING

from bytefall.ui.look.settings_rows import look_rows
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.widgets.buttons import setting, switch
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def settings_card(page: "DropPage") -> Node:
    chosen = page.settings
    button_places = {"under": "UNDER THE GRID", "above": "ABOVE THE GRID"}
    return card(
        page,
        "SETTINGS",
        settings.controls_button(page),
        heading("SOUND"),
        settings.sound_switch(page),
        switch("MUSIC", chosen.music, page.preferences.setter("music")),
        page.music.settings_rows(),
        divider(),
        heading("DISPLAY"),
        setting("DROP BUTTONS", button_places, chosen.buttons, page.preferences.setter("buttons")),
        settings.effects_setting(page),
        settings.speed_setting(page),
        look_rows(page.themes),
        divider(),
        heading("EXTRAS"),
        page.world.settings_rows(),
        switch(
            "TAP TO CONFIRM",
            chosen.confirm_drops,
            page.preferences.setter("confirm_drops"),
            "The first tap on a column aims, and the second drops.",
        ),
        page.browser.device_facts.vibrates
        and switch("VIBRATION", chosen.vibration, page.preferences.setter("vibration")),
        page.app.settings_rows(),
        settings.data_section(page),
    )
