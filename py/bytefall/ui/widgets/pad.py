"""Four directions, from an on-screen pad or the controls that press it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

_NAMES: Final = {"U": "up", "L": "left", "R": "right", "D": "down"}


def pad(
    steer: Callable[[str], object],
    controls: Mapping[str, Control],
    *,
    middle: Child = None,
    disabled: bool = False,
) -> Node:
    """`steer` gets U, D, L or R, as an `on_swipe` function does. `middle` sits between the four."""
    buttons = [
        h(
            f"button.button.pad-{name}",
            icon(name),
            on_press=partial(steer, direction),
            aria_label=name.capitalize(),
            disabled=disabled,
            data_keys=controls[direction],
            data_silent=True,
        )
        for direction, name in _NAMES.items()
    ]
    return h("div.pad", buttons, middle, role="group", aria_label="Directions")
