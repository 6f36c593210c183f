"""SOUND & MUSIC is three tools under one title."""

from typing import Final

from bytefall.ui.dev.widgets import tight, tool_screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Child, Node

_TABS: Final = {"sounds": "SOUNDS", "music": "MUSIC", "infections": "INFECTIONS"}


def sound_and_music(shell: Shell, stage: Child, *controls: Child) -> Node:
    tabs = choice("Tester", _TABS, shell.router.screen, shell.router.enter)
    return tool_screen(shell, "SOUND & MUSIC", stage, controls, tabs=tight(tabs))
