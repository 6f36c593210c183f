"""The icon of every exploit, patch, box and resource, as strokes on a 24 by 24 grid.

Only `M` is absolute in these paths, which is what lets `placed` move one onto the canvas.
"""

import re
from functools import cache
from typing import Final

from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.nodes import Node


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_CRATE: Final = "M3 4h18v4h-18zM4.5 8v12h15v-12"

ART: Final = {
    "RNG": "M4 4h16v16h-16zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
    "BITFLIP": "M7 20v-16M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
    "BUFFER OVERFLOW": "M2 13h3v8h14v-8h3M12 3v10M7 8h10M9 17h6",
    "TROJAN": "M6 21h13c0-9-1-15-8-16l-1-2-1 3-5 6 2 2 5-2c0 3-5 5-5 9zM11.5 8.5v.1",
    "PIVOT": "M20 7h-16M8 3l-4 4 4 4M4 17h16M16 13l4 4-4 4",
    "SWAP": "M3 3h6v6h-6zM15 15h6v6h-6z"
    "M13 5c4 0 5 2 5 6M16 9l2 2 2-2M11 19c-4 0-5-2-5-6M4 15l2-2 2 2",
    "WORM VIRUS": "M3 20c0-7 5-7 7-3s7 4 7-2v-4M15 5l-1-3M19 5l1-3" + _ring(17, 8, 3),
    "KEYLOGGER": "M2 6h20v12h-20zM6 10v.1M10 10v.1M14 10v.1M18 10v.1M8 14h8",
    "PACKET SNIFFER": "M15.5 15.5l6 6M6.5 11c2-6 5 4 7-2" + _ring(10, 10, 7.5),
    "BACKDOOR": "M3 21h18M6 21v-18h12v18M6 3l7 4v14M10 13v.1",
    "LOGIC BOMB": "M15 10l3-4M20 3v.1M22 7v.1M16 2.5v.1M7.5 14l2-2" + _ring(10.5, 14.5, 6.5),
    "HONEYPOT": "M6 3h12M8 3v4c-6 3-4 11-1 14h10c3-3 5-11-1-14v-4M5 12c3 0 3 4 5 4s1-4 3-4h6",
    "DICTIONARY ATTACK": "M4 20v-16l2-2h14v16h-14l-2 2 2 2h14M9 14l3-8 3 8M10 12h4",
    "RAINBOW TABLE": "M2 17a10 10 0 0 1 20 0M6 17a6 6 0 0 1 12 0M10 17a2 2 0 0 1 4 0",
    "BLACK BOX": "M12 2l9 5v10l-9 5-9-5v-10zM3 7l9 5 9-5M12 12v10",
    "BLACK BOX I": _CRATE + "M12 12v4",
    "BLACK BOX II": _CRATE + "M10 12v4M14 12v4",
    "BLACK BOX III": _CRATE + "M8.5 12v4M12 12v4M15.5 12v4",
    "HEAD START": "M4 5l7 7-7 7M13 5l7 7-7 7",
    "FIREWALL DELAY": "M3 5h18v14h-18zM3 12h18M12 5v7M8 12v7M16 12v7",
    "LOOKAHEAD": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0z" + _ring(12, 12, 2.5),
    "OVERTIME": "M12 9v5l3 2M9 2h6" + _ring(12, 13.5, 8),
    "ANTIVIRUS": "M12 2l8 3c0 8-2 14-8 17c-6-3-8-9-8-17zM12 8v6M9 11h6",
    "RESTORE POINT": "M4 4h13l3 3v13h-16zM8 4v5h7v-5M8 20v-6h8v6",
    "HINT": "M9.5 20h5M9 16.5c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7z",
    "UNDO": "M8 5l-4 4 4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "KEYS": "M11 12h11v4M17 12v3" + _ring(6.5, 12, 4.5),
    "BUGS": "M7 11c0-7 10-7 10 0v4c0 7-10 7-10 0zM3 13h18M4 6l3 3M20 6l-3 3M4 21l3-3M20 21l-3-3",
    "CACHE": "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0v-12M4 12c0 4 16 4 16 0",
    "CRYPTO": "M12 2l9 5v10l-9 5-9-5v-10zM15 9c-8-3-8 9 0 6",
    "ROOTKITS": "M10 3l-3 18M17 3l-3 18M4 9h17M3 15h17",
    "MASTER KEYS": "M6 2l3 2 3-2 3 2 3-2v7h-12zM12 9v13h5M12 17h4",
    "virus": "M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M19 5l-3 3M5 19l3-3M19 19l-3-3"
    + _ring(12, 12, 5),
    "lock": "M5 11h14v10h-14zM8 11v-4a4 4 0 0 1 8 0v4",
    "currency": "M8 5h8l3 3v8l-3 3h-8l-3-3v-8zM10 1v22M14 1v22",
    "terminal": "M2 4h20v16h-20zM6 9l4 3-4 3M13 15h5",
    "stick": "M7 9h10v13h-10zM9 9v-7h6v7M12 14v3",
}

_GRID: Final = 24
_ARC_FLAGS: Final = (2, 3, 4)  # the numbers of an arc that are not lengths


@cache
def emblem(name: str) -> Node:
    return drawing(ART[name])


def placed(name: str, left: float, top: float, size: float) -> str:
    """An icon's path, fitted to a square of the scene."""
    commands = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", ART[name]):
        numbers = map(float, re.findall(r"-?\d*\.?\d+", arguments))
        scaled = [
            number if command == "a" and at in _ARC_FLAGS else number * size / _GRID
            for at, number in enumerate(numbers)
        ]
        if command == "M":
            scaled = [scaled[0] + left, scaled[1] + top]
        commands.append(command + " ".join(f"{number:.3g}" for number in scaled))
    return "".join(commands)
