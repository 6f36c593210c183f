"""The tree that a view returns. The glue patches it into the page; the build writes it as HTML.

    h("button#play.primary", "PLAY", on_click=page.play, data_keys="Enter", disabled=busy)

A child is a node, text, a number, None or False for nothing, or a list of children. Text is always
text, never markup. An attribute's underscores become dashes, and None or False leaves it out.
`key` tells siblings apart, and `style` is a dictionary of CSS variables. `data_keys` is names of
keys, a `Control`, or a tuple of those. These take a function:

    on_click, on_press (as the finger lands), on_outside (a click on no child), on_focus
    on_input(text)
    on_swipe(direction)
    on_pointer, through `pointer_area`
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Union

Node = dict[str, Any]
Child = Union[Node, str, int, None, Sequence["Child"]]  # noqa: UP007


class Pointer(NamedTuple):
    phase: Literal["down", "move", "hold", "up", "cancel"]
    column: int  # from the left and the top; outside the element if the pointer is
    row: int
    secondary: bool  # the right mouse button


def h(selector: str, *children: Child, **attributes: Any) -> Node:
    attributes["$"] = selector
    attributes["_"] = children
    return attributes


def pointer_area(
    handle: Callable[[Pointer], object], columns: int, rows: int, hold_ms: int | None = None
) -> dict[str, Any]:
    """The attributes that make an element report which of its cells is being touched."""
    return {
        "on_pointer": lambda values: handle(Pointer(*values)),
        "grid": (columns, rows),
        "hold_ms": hold_ms,
    }
