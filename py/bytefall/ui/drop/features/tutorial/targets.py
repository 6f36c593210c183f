"""Naming a part of the real screens, so that a card can point at it.

"#exploit", ".hud-score"    an id or a class
"Pause", "SETTINGS"         the label of a control, a group or a heading
"D1"                        a cell, whose label goes on after a colon
"DISPLAY..."                that, and whatever follows it as far as the next divider
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from bytefall.ui.widgets.nodes import Child, Node

ONWARD: Final = "..."

_NAMED_BY_TEXT: Final = ("button", "h2")


def flatten(child: Child) -> Iterator[Node | str | int]:
    if isinstance(child, list | tuple):
        for item in child:
            yield from flatten(item)
    elif isinstance(child, dict | str | int) and child is not False:
        yield child


def names_of(node: Node) -> tuple[str, ...]:
    """Every target that means this node."""
    selector = node["$"]
    label = node.get("aria_label") or (_text(node) if selector.startswith(_NAMED_BY_TEXT) else "")
    return *_ids_and_classes(selector), label.partition(":")[0]


@cache
def _ids_and_classes(selector: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[#.][^#.]+", selector))


def _text(node: Node) -> str:
    parts = flatten(node["_"])
    return "".join(_text(part) if isinstance(part, dict) else str(part) for part in parts)
