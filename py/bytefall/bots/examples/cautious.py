"""Takes the first safe way.

Press WATCH. Then try another order.
"""

STEPS = {
    "L": (-1, 0),
    "U": (0, -1),
    "D": (0, 1),
    "R": (1, 0),
}


def choose(view):
    x, y = view["head"]
    for way, (dx, dy) in STEPS.items():
        if safe(view["field"], x + dx, y + dy):
            return way
    return "R"


def safe(field, x, y):
    inside = 0 <= x < 78 and 0 <= y < 23
    return inside and field[y][x] not in "#h"
