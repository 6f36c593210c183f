"""Goes for the nearest bonus.

It scores fast, and walls itself in.
Its route is a global: its memory.
"""

from collections import deque

STEPS = {
    "L": (-1, 0),
    "U": (0, -1),
    "D": (0, 1),
    "R": (1, 0),
}
route = deque()


def choose(view):
    field, head = view["field"], tuple(view["head"])
    ways = dict(exits(field, head))
    if not route or route[0] not in ways:
        route.clear()
        route.extend(search(field, head))
    if route:
        return route.popleft()
    return next(iter(ways), "R")


def search(field, head):
    """Breadth first, so the nearest is found."""
    queue, seen = deque([(head, "")]), {head}
    while queue:
        (x, y), path = queue.popleft()
        if field[y][x].isdigit():
            print("A bonus in", len(path), "moves")
            return path
        for way, cell in exits(field, (x, y)):
            if cell not in seen:
                seen.add(cell)
                queue.append((cell, path + way))
    return ""


def exits(field, cell):
    """The ways on, clear of trail and traps."""
    for way, (dx, dy) in STEPS.items():
        x, y = cell[0] + dx, cell[1] + dy
        inside = 0 <= x < 78 and 0 <= y < 23
        if inside and field[y][x] in ".01234567":
            yield way, (x, y)
