"""A plain counter of solutions, which shares nothing with the game's."""


def count_routings(rows):
    """Every way to fill the grid, lines that run beside themselves included.

    It decides each link between neighbours in reading order. `far` maps each open end of a piece
    of line to its other end: a square, or the letter of the bit that it has reached.
    """
    size = len(rows)
    letters = "".join(rows)
    ways = {frozenset(): 1}
    for square, letter in enumerate(letters):
        onward = [square + 1] * (square % size < size - 1)
        onward += [square + size] * (square + size < size * size)
        choices = {(), *((side,) for side in onward), tuple(onward)}
        following = {}
        for frontier, count in ways.items():
            for sides in choices:
                far = pass_through(dict(frontier), square, letter, sides)
                if far is not None:
                    key = frozenset(far.items())
                    following[key] = following.get(key, 0) + count
        ways = following
    return sum(ways.values())


def pass_through(far, square, letter, sides):
    arriving = [link for link in far if link[1] == square]
    if len(arriving) + len(sides) != (2 if letter == "." else 1):
        return None
    ends = [far.pop(link) for link in arriving] + [(square, side) for side in sides]
    one, other = ends if letter == "." else (*ends, letter)
    closes_a_loop = one in arriving
    if closes_a_loop or (isinstance(one, str) and isinstance(other, str) and one != other):
        return None
    far.update({end: to for end, to in ((one, other), (other, one)) if isinstance(end, tuple)})
    return far
