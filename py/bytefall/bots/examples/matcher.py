"""Clears all that it can at once.

It does not see chains.
"""


def choose(view):
    # Each column as text, from the floor up.
    rows = view["board"][::-1]
    columns = [
        "".join(row[x] for row in rows).rstrip(".")
        for x in range(7)
    ]

    def worth(x):
        after = list(columns)
        after[x] += str(view["bit"])
        return 3 * matches(after) - len(after[x])

    return max(range(7), key=worth)


def matches(columns):
    """How many bits are the length of a line."""
    count = 0
    for x, column in enumerate(columns):
        for y, cell in enumerate(column):
            lines = len(column), run(columns, x, y)
            if cell.isdigit() and int(cell) in lines:
                count += 1
    return count


def run(columns, x, y):
    """The unbroken row through a cell."""
    left = right = x
    while left > 0 and len(columns[left - 1]) > y:
        left -= 1
    while right < 6 and len(columns[right + 1]) > y:
        right += 1
    return right - left + 1
