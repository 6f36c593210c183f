"""What a gamepad's buttons are called, and what each does when no control has taken it.

The build writes `LAYOUT` into the glue, so that the pages without Python can be walked too.
"""

from typing import Final

# In the order of the standard mapping.
_BUTTONS: Final = (
    *("PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT"),
    *("PadView", "PadStart", "PadL3", "PadR3", "PadUp", "PadDown", "PadLeft", "PadRight"),
)

LAYOUT: Final = {
    "buttons": _BUTTONS,
    # The left stick's two axes, each from its low end, stand in for the d-pad.
    "stick": (("PadLeft", "PadRight"), ("PadUp", "PadDown")),
    "roles": {
        "PadUp": "up",
        "PadDown": "down",
        "PadLeft": "left",
        "PadRight": "right",
        "PadA": "press",
        "PadStart": "press",
        "PadB": "back",
        "PadView": "roam",
    },
}
