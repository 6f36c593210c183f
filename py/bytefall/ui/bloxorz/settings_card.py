"""Bloxorz's SETTINGS card."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.widgets.buttons import switch
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

_EXTRAS: Final = {
    "undo": ("UNDO", "Takes back a move, even a fall if you are quick."),
    "par": ("PAR", "Shows the fewest moves that can win."),
    "hint": ("HINT", "Plays one move of a best route from where you are."),
    "sound": ("SOUND", ""),
    "reduced_motion": ("REDUCED MOTION", "Things fade, and nothing rolls or flies."),
}


def settings_card(page: "BloxorzPage") -> Node:
    progress = page.save.progress
    extras = [
        switch(label, getattr(progress.extras, field), partial(_set_extra, page, field), note)
        for field, (label, note) in _EXTRAS.items()
    ]
    return card(
        page,
        "SETTINGS",
        settings.controls_button(page),
        heading("EXTRAS"),
        h("p", "These five are additions, and not in the original game."),
        extras,
        divider(),
        heading("DISPLAY"),
        switch(
            "TURN WIDE STAGES",
            progress.turn_wide_stages,
            partial(_set_turning, page),
            "On a narrow touch screen, shows a wide stage end on, with larger tiles.",
        ),
        settings.speed_setting(page),
        settings.data_section(page),
    )


def _set_extra(page: "BloxorzPage", field: str, on: bool) -> None:
    progress = page.save.progress
    page.save.progress = progress._replace(extras=progress.extras._replace(**{field: on}))
    page.apply_settings()


def _set_turning(page: "BloxorzPage", on: bool) -> None:
    # The board is framed afresh when it comes back into view.
    page.save.progress = page.save.progress._replace(turn_wide_stages=on)
