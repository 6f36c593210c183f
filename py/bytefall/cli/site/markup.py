"""A view's tree as HTML, so that a page's first screen shows before Python has loaded."""

import re
from html import escape
from typing import Final

from bytefall.ui.widgets.nodes import Child, Node

_VOID_TAGS: Final = {"br", "hr", "input", "img"}
# `style` too, since the content security policy allows it only from a script.
_NOT_ATTRIBUTES: Final = {"$", "_", "key", "style", "grid", "hold_ms"}


def to_html(child: Child) -> str:
    if child is None or child is False:
        return ""
    if isinstance(child, str | int):
        return escape(str(child))
    if not isinstance(child, dict):
        return "".join(map(to_html, child))
    tag = re.split("[#.]", child["$"])[0]
    opening = f"<{tag}{_attributes(child)}>"
    return opening if tag in _VOID_TAGS else f"{opening}{to_html(child['_'])}</{tag}>"


def _attributes(node: Node) -> str:
    attributes = {
        "id": "".join(re.findall(r"#([\w-]+)", node["$"])) or None,
        "class": " ".join(re.findall(r"\.([\w-]+)", node["$"])) or None,
        **node,
    }
    html = ""
    for name, value in attributes.items():
        if isinstance(value, bool):
            value = str(value).lower() if name.startswith("aria_") else "" if value else None
        if value is not None and name not in _NOT_ATTRIBUTES and not name.startswith("on_"):
            html += f' {name.replace("_", "-")}="{escape(str(value))}"'
    return html
