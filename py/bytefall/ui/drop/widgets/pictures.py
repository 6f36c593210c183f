"""STORY's icons, as strokes on a 24 by 24 grid."""

from functools import cache
from typing import Final

from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.nodes import Node

_ART: Final = {
    "cycle": "M5 11a7 7 0 0 1 12.5-3.5M18 3.5V8h-4.5M19 13a7 7 0 0 1-12.5 3.5M6 20.5V16h4.5",
    "folder": "M3 6h7l2 3h9v11H3z",
    "page": "M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5",
    "phone": "M7 2.5h10v19H7zM11 18.5h2",
    "bubble": "M4 5h16v11H10l-4 4v-4H4z",
    "envelope": "M3 6h18v12H3zM3 7l9 7 9-7",
    "handset": "M5 4h4l1.5 5L8 11a12 12 0 0 0 5 5l2-2.5 5 1.5v4c-9 2-17-6-15-15z",
    "joystick": "M4 16h16v4H4zM12 16V9M12 4a2.5 2.5 0 1 0 .01 0M17 16v-2",
    "camera": "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0",
    "pin": "M12 21c-4-5-6-8-6-11a6 6 0 0 1 12 0c0 3-2 6-6 11zM12 9.5v1",
    "cloud": "M7 16a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1.5A3.3 3.3 0 0 1 17 16zM9 19v2M15 19v2",
    "ring": "M12 6a6 6 0 1 0 .01 0",
    "square": "M6.5 6.5h11v11h-11z",
    "wedge": "M17 6v12L6 12z",
    "signal": "M5 19v-2M10 19v-6M15 19V9M20 19V5",
    "wifi": "M3 10a13 13 0 0 1 18 0M7.5 14.5a6.5 6.5 0 0 1 9 0M12 19v.1",
    "battery": "M2 7h17v10H2zM22 11v2M6 11v2M9 11v2",
}


@cache
def picture(name: str) -> Node:
    return drawing(_ART[name])
