"""Drops each bit on the lowest column.

Press WATCH. Then try to do better: a bit
clears if it lands at its own height.
"""


def choose(view):
    heights = [0] * 7
    for row in view["board"]:
        for column, cell in enumerate(row):
            if cell != ".":
                heights[column] += 1

    # Take the # off the next two lines:
    # if view["bit"] - 1 in heights:
    #     return heights.index(view["bit"] - 1)

    return heights.index(min(heights))
