"""The frame around a stage, whether it is played or watched."""

from typing import Any

from bytefall.games.bloxorz.editing import MAX_NAME_LENGTH
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h


def stage_layout(
    corner: Node, label: str, name: str, *parts: Child, code: Child = None, **attributes: Any
) -> Node:
    title = h("h1.stage-title", h("span", label), " ", h("bdi", name[:MAX_NAME_LENGTH]))
    return screen("game", h("header.stage-bar", corner, title, code), parts, **attributes)


def readout(label: str, value: Child, selector: str = "", **attributes: Any) -> Node:
    return h(f"p.readout{selector}", h("span", label), " ", h("b", value, **attributes))
