"""Drops on the lowest column.

Press WATCH, then teach it more.
"""


def choose(view):
    heights = [0] * 7
    for row in view["board"]:
        for x in range(7):
            if row[x] != ".":
                heights[x] += 1

    # A bit clears at its own height.
    # Take the # off these three lines:
    # under = view["bit"] - 1
    # if under in heights:
    #     return heights.index(under)

    return heights.index(min(heights))
