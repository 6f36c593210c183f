"""Naming a part of the real screens, so that a card can point at it.

"#exploit", ".hud-score"    an id or a class
"#display..."               that, and whatever follows it as far as the next divider
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from bytefall.ui.widgets.nodes import Child, Node

ONWARD: Final = "..."


def cells(*names: str) -> tuple[str, ...]:
    return tuple(f"#cell-{name}" for name in names)


def flatten(child: Child) -> Iterator[Node | str | int]:
    if isinstance(child, list | tuple):
        for item in child:
            yield from flatten(item)
    elif isinstance(child, dict | str | int) and child is not False:
        yield child


def names_of(node: Node) -> tuple[str, ...]:
    """Every target that means this node."""
    return _ids_and_classes(node["$"])


@cache
def _ids_and_classes(selector: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[#.][^#.]+", selector))
