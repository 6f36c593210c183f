"""TronSolitare's SETTINGS card."""

from typing import Any

from bytefall.career.tron.save import Progress, with_options
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, switch
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Node


def settings_card(shell: Shell, career: Career[Progress], redraw_field: Action) -> Node:
    progress = career.now

    def change(**changes: Any) -> None:
        career.update(**changes)
        redraw_field()

    return card(
        shell,
        "SETTINGS",
        settings.controls_button(shell),
        heading("GAME"),
        switch(
            "ORIGINAL PACE",
            progress.options.original_pace,
            lambda on: career.change(with_options, original_pace=on),
            "Twice as fast, as the boot sector really runs. It applies to your next new game,"
            " and has records of its own.",
        ),
        heading("SCREEN AND SOUND"),
        switch(
            "DECIMAL SCORE",
            progress.decimal,
            lambda on: change(decimal=on),
            "Writes the winning score as 62,976, where the original has the hexadecimal F600.",
        ),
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
        settings.sound_switch(shell),
        shell.browser.device_facts.vibrates
        and switch("VIBRATION", shell.settings.vibration, shell.preferences.setter("vibration")),
        settings.effects_setting(shell),
        settings.data_section(shell),
    )
