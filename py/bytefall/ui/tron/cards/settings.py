"""TronSolitare's SETTINGS card."""

from typing import TYPE_CHECKING, Any

from bytefall.ui.common import settings
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.widgets import card, heading, switch

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage


def settings_card(page: "TronPage") -> Node:
    progress = page.save.progress

    def change(**changes: Any) -> None:
        page.save.progress = page.save.progress._replace(**changes)
        page.board.redraw()

    return card(
        page,
        "SETTINGS",
        settings.controls_button(page),
        heading("GAME"),
        switch(
            "ORIGINAL PACE",
            progress.options.original_pace,
            lambda on: page.change_options(original_pace=on),
            "Twice as fast, as the boot sector really runs. It applies to your next new game,"
            " and has records of its own.",
        ),
        heading("SCREEN AND SOUND"),
        switch(
            "ON-SCREEN PAD",
            progress.pad,
            lambda on: change(pad=on),
            "Without it the field is larger. Swipes and keys always work.",
        ),
        switch(
            "TURN THE FIELD",
            progress.turn_field,
            lambda on: change(turn_field=on),
            "On an upright screen, stands the field on end.",
        ),
        settings.sound_switch(page),
        page.browser.device.vibrates
        and switch("VIBRATION", page.settings.vibration, settings.setter(page, "vibration")),
        settings.effects_setting(page),
        settings.data_section(page),
    )
