"""The pause screen of every game. A game gives it its buttons, and its style sheet the look."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import ways_out
from bytefall.ui.widgets.buttons import Action, button, key_only
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.layout import cover, heading
from bytefall.ui.widgets.nodes import Child, Node, h

PAUSE_CARD: Final = "pause"


class PauseMenu(NamedTuple):
    buttons: Child
    resume_label: str = "RESUME"
    note: str = ""
    key: Control | None = None  # it paused the game, and also resumes it
    title: str = "PAUSED"


def pause_feature(over_the_screen: Callable[[], Node] | None = None) -> Feature:
    """Give it a `pause_dialog`, unless the game's screen puts a `pause_cover` on its board."""
    return Feature(cards={PAUSE_CARD: Card(over_the_screen, covers=False)})


def pause_dialog(shell: Shell, menu: PauseMenu) -> Node:
    return dialog(
        shell, menu.title, _contents(shell, menu, shell.router.back), close=menu.resume_label
    )


def pause_cover(shell: Shell, menu: PauseMenu, resume: Action) -> Node:
    carry_on = button(menu.resume_label, resume, ".primary", data_autofocus=True)
    return cover("pause", heading(menu.title), carry_on, _contents(shell, menu, resume))


def _contents(shell: Shell, menu: PauseMenu, resume: Action) -> Child:
    buttons, note = menu.buttons, h("p.note", menu.note) if menu.note else None
    if shell.saves.are_ahead:
        buttons = [buttons, button("SAVE AS A FILE", shell.saves.save_file, ".accent")]
        note = h("p.fault", "Your latest play is not saved.")
    return [
        h("div.pairs", buttons),
        ways_out(shell),
        note,
        key_only(menu.key, resume) if menu.key else None,
    ]
