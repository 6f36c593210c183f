"""A plain sudoku solver, and a checker of explained steps. They share nothing with the product."""

import re

DIGITS = "123456789"
UNITS = [
    [at for at in range(81) if number_of(at) == number]
    for number_of in (lambda at: at // 9, lambda at: at % 9, lambda at: at // 27 * 3 + at % 9 // 3)
    for number in range(9)
]
PEERS = [{peer for unit in UNITS if at in unit for peer in unit} for at in range(81)]
BOXES = "top left,top middle,top right,middle left,centre,middle right,"
BOXES += "bottom left,bottom middle,bottom right"
UNIT_NAMES = [
    *(f"row {digit}" for digit in DIGITS),
    *(f"column {letter}" for letter in "ABCDEFGHI"),
    *(f"the {box} box" for box in BOXES.split(",")),
]
# What a forcing chain says: a placement, in one of three ways, or a dead end.
CLAIM = re.compile(
    r"(?P<opens>Suppose |If )?(?:(?P<at>[A-I]\d)(?: is |=)(?P<digit>\d)"
    r"|has its (?P<its>\d) at (?P<place>[A-I]\d))"
    rf"|no (?P<lacks>number|\d) for (?P<where>[A-I]\d|{'|'.join(UNIT_NAMES)})"
)


def candidates(grid):
    empty = (at for at in range(81) if grid[at] == ".")
    return {at: set(DIGITS) - {grid[peer] for peer in PEERS[at]} for at in empty}


def put(grid, at, digit):
    return grid[:at] + digit + grid[at + 1 :]


def placed(possible, at, digit):
    others = ((other, digits) for other, digits in possible.items() if other != at)
    return {other: digits - {digit} if other in PEERS[at] else digits for other, digits in others}


def solutions(grid, possible=None):
    possible = candidates(grid) if possible is None else possible
    if not possible:
        return [grid]
    at = min(possible, key=lambda at: len(possible[at]))
    tries = ((put(grid, at, digit), placed(possible, at, digit)) for digit in possible[at])
    return [full for onward in tries for full in solutions(*onward)]


def places_for(possible, unit, digit):
    return [at for at in unit if digit in possible.get(at, ())]


def is_single(possible, at, digit):
    units = (unit for unit in UNITS if at in unit)
    return possible[at] == {digit} or any(places_for(possible, it, digit) == [at] for it in units)


def square(name):
    return "ABCDEFGHI".index(name[0]) + 9 * (int(name[1]) - 1)


def check_forcing_chain(text, grid, possible):
    """Follows the text as a reader would: each placement is a single, and each dead end is one."""
    outer = []  # the position before each supposition that is still open
    for claim in CLAIM.finditer(text):
        if claim["where"]:
            if claim["lacks"] == "number":
                assert possible[square(claim["where"])] == set(), text
            else:
                unit = UNITS[UNIT_NAMES.index(claim["where"])]
                assert claim["lacks"] not in [grid[at] for at in unit], text
                assert not places_for(possible, unit, claim["lacks"]), text
            grid, possible, at, digit = outer.pop()
            possible = possible | {at: possible[at] - {digit}}
            continue
        at, digit = square(claim["at"] or claim["place"]), claim["digit"] or claim["its"]
        if claim["opens"]:
            outer.append((grid, possible, at, digit))
        else:
            assert is_single(possible, at, digit), text
        grid, possible = put(grid, at, digit), placed(possible, at, digit)
    assert not outer, text
    return possible


def check_steps(grid, steps):
    """Returns the grid that they lead to. A step is as `bytefall solve` prints it."""
    (solution,) = solutions(grid)
    possible = candidates(grid)
    for step in steps:
        assert 0 < len(step["text"]) <= 400 and (step["places"] or step["removes"]), step
        before = possible
        for column, row, number in step["removes"]:
            at, digit = 9 * row + column, str(number)
            assert digit in possible[at] and digit != solution[at], step
            assert f"{'ABCDEFGHI'[column]}{row + 1}" in step["text"], step
            possible = possible | {at: possible[at] - {digit}}
        if "forcing" in step["technique"]:
            assert check_forcing_chain(step["text"], grid, before) == possible, step
        for column, row, number in step["places"]:
            at, digit = 9 * row + column, str(number)
            assert digit == solution[at] and is_single(possible, at, digit), step
            grid, possible = put(grid, at, digit), placed(possible, at, digit)
    return grid
