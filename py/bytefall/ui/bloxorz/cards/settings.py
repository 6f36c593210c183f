"""Bloxorz's SETTINGS card."""

from functools import partial
from typing import Final

from bytefall.career.bloxorz.save import Progress
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import switch
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node, h

_EXTRAS: Final = {
    "undo": ("UNDO", "Takes back a move, even a fall if you are quick."),
    "par": ("PAR", "Shows the fewest moves that can win."),
    "hint": ("HINT", "Plays one move of a best route from where you are."),
    "sound": ("SOUND", ""),
    "reduced_motion": ("REDUCED MOTION", "Things fade, and nothing rolls or flies."),
}


def settings_card(shell: Shell, career: Career[Progress]) -> Node:
    def set_extra(field: str, on: bool) -> None:
        career.update(extras=career.now.extras._replace(**{field: on}))
        if field in ("undo", "hint"):
            career.update(help_offered=True)
        shell.preferences.apply()

    def set_turning(on: bool) -> None:
        # The board is framed afresh when it comes back into view.
        career.update(turn_wide_stages=on)

    progress = career.now
    extras = [
        switch(label, getattr(progress.extras, field), partial(set_extra, field), note)
        for field, (label, note) in _EXTRAS.items()
    ]
    return card(
        shell,
        "SETTINGS",
        settings.controls_button(shell),
        heading("EXTRAS"),
        h("p", "These five are additions, and not in the original game."),
        extras,
        divider(),
        heading("DISPLAY"),
        switch(
            "TURN WIDE STAGES",
            progress.turn_wide_stages,
            set_turning,
            "On a narrow touch screen, shows a wide stage end on, with larger tiles.",
        ),
        settings.speed_setting(shell),
        settings.data_section(shell),
    )
