"""What a game shows while another tab has it."""

from typing import TYPE_CHECKING, Any

from bytefall.career.save import Save
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.widgets import Action, button, confirm_button, heading

if TYPE_CHECKING:
    from bytefall.ui.common.page import Page


def paused_panel(page: "Page[Any]", save: Save[Any], play_here: Action, *, unsaved: bool) -> Node:
    """`unsaved` is whether `play_here` would lose something that only this tab has."""
    if page.saves.is_open_elsewhere(save):
        news = "This game is now open in another tab, and carries on there."
    else:
        news = "Another tab took over this game."
    if not unsaved:
        note = h("p.note", "All that you did here was saved. PLAY HERE carries on from the latest.")
        buttons = [button("PLAY HERE", play_here, ".primary", data_autofocus=True)]
    else:
        note = h("p.fault", "Your latest play here is not saved. Take it as a file, or it is lost.")
        buttons = [
            button("SAVE FILE", page.save_file, ".primary", data_autofocus=True),
            confirm_button(page, "PLAY HERE", play_here),
        ]
    return h("div.panel", heading("PAUSED", "h1"), h("p", news, role="alert"), note, buttons)
