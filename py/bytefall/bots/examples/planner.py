"""Plays each drop out in full.

It picks the board that costs least.
Try other costs, or look further.
"""

# "?" is a bit that has just left its layer.
COSTS = {"=": 6, "-": 4, "1": 5, "2": 4}
PEELED = {"=": "-", "-": "?"}


def choose(view):
    rows = view["board"][::-1]
    columns = [
        [row[x] for row in rows if row[x] != "."]
        for x in range(7)
    ]
    room = 6 if view["drops_to_rise"] == 1 else 7

    def cost_of_drop(x):
        after = [list(column) for column in columns]
        after[x].append(str(view["bit"]))
        return cost(settled(after), room)

    return min(range(7), key=cost_of_drop)


def cost(columns, room):
    total = 0
    for column in columns:
        if len(column) > room:
            total += 1000
        total += len(column) ** 2 / 4
        total += sum(COSTS.get(c, 2) for c in column)
    return total


def settled(columns):
    """The board once nothing more clears."""
    while gone := set(matches(columns)):
        for cell in gone:
            peel_around(columns, *cell)
        for x, y in sorted(gone, reverse=True):
            del columns[x][y]
    return columns


def matches(columns):
    for x, column in enumerate(columns):
        for y, cell in enumerate(column):
            if cell.isdigit():
                lines = len(column), run(columns, x, y)
                if int(cell) in lines:
                    yield x, y


def run(columns, x, y):
    """The unbroken row through a cell."""
    left = right = x
    while left > 0 and len(columns[left - 1]) > y:
        left -= 1
    while right < 6 and len(columns[right + 1]) > y:
        right += 1
    return right - left + 1


def peel_around(columns, x, y):
    beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    for a, b in beside:
        if 0 <= a < 7 and 0 <= b < len(columns[a]):
            cell = columns[a][b]
            columns[a][b] = PEELED.get(cell, cell)
