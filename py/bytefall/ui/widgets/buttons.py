"""Buttons, and rows of them. `static/styles/widgets.css` gives them their look."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

T = TypeVar("T")
Action = Callable[[], object]


def button(label: Child, action: Action, selector: str = "", **attributes: Any) -> Node:
    """`selector` adds an id or classes: `.primary`, `.danger`."""
    return h(f"button{selector}.button", label, on_click=action, **attributes)


def link_button(label: Child, address: str, selector: str = "", **attributes: Any) -> Node:
    return h(f"a{selector}.button", label, href=address, **attributes)


def icon_button(
    name: str, label: str, action: Action, selector: str = "", /, **attributes: Any
) -> Node:
    return button(
        icon(name), action, f"{selector}.square", aria_label=label, title=label, **attributes
    )


def key_only(keys: object, action: Action, **attributes: Any) -> Node:
    """For what a key does that has no button on screen."""
    return h("span", on_click=action, data_keys=keys, hidden=True, **attributes)


def choice(
    label: str, options: Mapping[T, Child], chosen: T, pick: Callable[[T], object], name: str = ""
) -> Node:
    """A row of buttons, one of them chosen. Given a `name`, each has the id `name-value`."""
    buttons = [
        button(
            text,
            partial(pick, value),
            name and f"#{name}-{value}".lower(),
            aria_pressed=value == chosen,
        )
        for value, text in options.items()
    ]
    return h("div.choice", buttons, role="group", aria_label=label)


def setting(
    label: str, options: Mapping[T, Child], chosen: T, pick: Callable[[T], object], note: str = ""
) -> Node:
    return h(
        "div.setting",
        h("h3.sub-heading", label),
        choice(label, options, chosen, pick),
        h("p.note", note) if note else None,
    )


def switch(label: str, on: bool, flip: Callable[[bool], object], note: str = "") -> Node:
    state = h("span.switch-state", "ON" if on else "OFF", aria_hidden=True)
    control = button(
        [label, state], partial(flip, not on), ".switch", role="switch", aria_checked=on
    )
    return h("div.setting", control, h("p.note", note) if note else None)
