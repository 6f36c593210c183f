"""ByteFall's SETTINGS card."""

from typing import TYPE_CHECKING

from bytefall.ui.common import settings
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.settings import setter
from bytefall.ui.common.widgets import card, divider, heading, setting, switch
from bytefall.ui.look.settings_rows import look_rows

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
        switch("MUSIC", chosen.music, setter(page, "music")),
        page.music.settings_rows(),
        divider(),
        heading("DISPLAY"),
        setting("DROP BUTTONS", button_places, chosen.buttons, setter(page, "buttons")),
        settings.effects_setting(page),
        settings.speed_setting(page),
        look_rows(page.wardrobe),
        divider(),
        heading("EXTRAS"),
        page.world.settings_rows(),
        switch(
            "TAP TO CONFIRM",
            chosen.confirm_drops,
            setter(page, "confirm_drops"),
            "The first tap on a column aims, and the second drops.",
        ),
        page.browser.device.vibrates
        and switch("VIBRATION", chosen.vibration, setter(page, "vibration")),
        page.app.settings_rows(),
        settings.data_section(page),
    )
