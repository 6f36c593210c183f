"""What a game shows while another tab has it."""

from typing import Any

from bytefall.career.shared.save import Save
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Node, h


def paused_panel(shell: Shell, save: Save[Any], play_here: Action, *, unsaved: bool) -> Node:
    """`unsaved` is whether `play_here` would lose something that only this tab has."""
    if shell.saves.is_open_elsewhere(save):
        news = "This game is now open in another tab, and carries on there."
    else:
        news = "Another tab took over this game."
    if not unsaved:
        # Inside another page, that page's own save may be the one in trouble.
        saved = "" if shell.saves.are_ahead else "All that you did here was saved. "
        note = h("p.note", f"{saved}PLAY HERE carries on from the latest.")
        buttons = [button("PLAY HERE", play_here, ".primary", data_autofocus=True)]
    else:
        note = h("p.fault", "Your latest play here is not saved. Take it as a file, or it is lost.")
        buttons = [
            button("SAVE FILE", shell.saves.save_file, ".primary", data_autofocus=True),
            confirm_button(shell, "PLAY HERE", play_here),
        ]
    return h("div.panel", heading("PAUSED", "h1"), h("p", news, role="alert"), note, buttons)
