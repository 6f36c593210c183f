"""Four directions, from an on-screen pad, the arrow keys or WASD."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Child, Node, h

_BUTTONS: Final = {
    "U": ("up", "ArrowUp KeyW"),
    "L": ("left", "ArrowLeft KeyA"),
    "R": ("right", "ArrowRight KeyD"),
    "D": ("down", "ArrowDown KeyS"),
}


def pad(steer: Callable[[str], object], *, middle: Child = None, disabled: bool = False) -> Node:
    """`steer` gets U, D, L or R, as an `on_swipe` function does. `middle` sits between the four."""
    buttons = [
        h(
            f"button.button.pad-{name}",
            icon(name),
            on_press=partial(steer, direction),
            aria_label=name.capitalize(),
            disabled=disabled,
            data_keys=keys,
            data_silent=True,
        )
        for direction, (name, keys) in _BUTTONS.items()
    ]
    return h("div.pad", buttons, middle, role="group", aria_label="Directions")
