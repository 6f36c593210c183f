"""Screens, headings and lists. `static/styles/widgets.css` gives them their look."""

from collections.abc import Mapping
from typing import Any

from bytefall.ui.widgets.nodes import Child, Node, h


def screen(name: str, *children: Child, **attributes: Any) -> Node:
    selector = f"main.screen.{name}-screen"
    return h(selector, children, key=name, data_layer=name, tabindex=-1, **attributes)


def cover(name: str, *children: Child) -> Node:
    """What lies on a board, and takes the keys from it."""
    return h(f"section.cover.{name}", children, key=name, data_layer=name, tabindex=-1)


def heading(text: str, tag: str = "h2") -> Node:
    return h(f"{tag}.heading", text)


def wordmark(tag: str = "h1") -> Node:
    return h(f"{tag}.wordmark", "BYTE", h("span", "FALL"), translate="no")


def divider() -> Node:
    return h("hr.divider")


def facts(rows: Mapping[str, Child]) -> Node:
    """Labels on the left, their values on the right."""
    lines = [h("div", h("dt", label), h("dd", value)) for label, value in rows.items()]
    return h("dl.facts", lines)


def notice_screen(title: str, *body: Child) -> Node:
    """A screen that has one thing to say."""
    panel = h("div.panel", heading(title, "h1"), body)
    return screen("notice", panel) | {"key": title, "data_layer": title}
