"""The ENDLESS card: a level to choose."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.bloxorz.save import Endless, Progress
from bytefall.ui.bloxorz import setups
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.games.bloxorz.generator import LevelName


def endless_card(shell: Shell, progress: Progress, play: Callable[["LevelName"], object]) -> Node:
    rows = [
        button(
            [
                f"{level.upper()} ",
                h("small", f"{progress.endless.get(level, Endless()).wins} CLEARED"),
            ],
            partial(play, level),
            ".level",
        )
        for level in setups.LEVELS
    ]
    about = h("p", "A new stage every time, each proved to have a way through.")
    return dialog(shell, "ENDLESS", about, rows, close="BACK")
