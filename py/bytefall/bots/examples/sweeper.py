"""Fills the field, wasting little.

The free cells are the bits of one
integer, so a flood fill is quick.
"""

WIDTH = 79  # a row, and a bit for the wall
STEPS = {"L": -1, "U": -WIDTH, "D": WIDTH, "R": 1}
FREE = str.maketrans(
    "#h.01234567abcdefg",
    "001111111111111111",
)


def choose(view):
    cells = "#".join(view["field"])
    free = int(cells.translate(FREE)[::-1], 2)
    x, y = view["head"]

    def worth(way):
        to = y * WIDTH + x + STEPS[way]
        if to < 0 or not free >> to & 1:
            return -1
        # The more room, the better, but small
        # pockets are not worth going back for.
        return room(free ^ 1 << to, 1 << to) // 60

    return max(STEPS, key=worth)


def room(free, start):
    """The free cells that can be reached."""
    front, left = start, free
    while front:
        sides = front << 1 | front >> 1
        ends = front << WIDTH | front >> WIDTH
        front = (sides | ends) & left
        left ^= front
    return (free ^ left).bit_count()
