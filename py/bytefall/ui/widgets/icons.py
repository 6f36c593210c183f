"""Icons as strokes on a 24 by 24 grid. They are shapes, so no phone can draw one as an emoji."""

from typing import Final

from bytefall.ui.widgets.nodes import Node, h

ICONS: Final = {
    "back": "M20 12H5M11 5l-7 7 7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "pause": "M8.5 5v14M15.5 5v14",
    "play": "M8 5l11 7-11 7z",
    "first": "M6 5v14M19 5l-9 7 9 7z",
    "last": "M18 5v14M5 5l9 7-9 7z",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "left": "M15 5l-7 7 7 7",
    "right": "M9 5l7 7-7 7",
    "check": "M5 13l5 5L19 7",
    "lock": "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
    "info": "M12 11v7M12 6.5v.5",
    "undo": "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "restart": "M19 12a7 7 0 1 1-2.2-5.1M17.5 3v4.5H13",
    "hint": "M9.5 20h5M9 16.5c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7z",
    "games": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "today": "M4 6h16v14H4zM8 3v5M16 3v5M9 14l2 2 4-4",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "menu": "M4 7h16M4 12h16M4 17h16",
}


def icon(name: str) -> Node:
    return drawing(ICONS[name])


def drawing(path: str) -> Node:
    return h("svg.icon", h("path", d=path), viewBox="0 0 24 24", aria_hidden=True)
