"""SOUND & MUSIC is three tools under one title."""

from typing import Final

from bytefall.ui.dev.tool import Tool, tight
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Child, Node

_TABS: Final = {"sounds": "SOUNDS", "music": "MUSIC", "infections": "INFECTIONS"}


def sound_and_music(tool: Tool, stage: Child, *controls: Child) -> Node:
    tabs = choice("Tester", _TABS, tool.page.place.screen, tool.page.use)
    return tool.bench("SOUND & MUSIC", stage, controls, tabs=tight(tabs))
