"""A plain, slow Bloxorz engine and solver, which share no code with the game.

The public functions take a stage as the plain dict that its JSON gives.
"""

import json
from collections import deque, namedtuple
from pathlib import Path

MAX_COLS, MAX_ROWS = 15, 10
TILES = ".#SGfoxtbB"
ACTIONS = ("open", "close", "toggle")
DIRECTIONS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
PLAYING, WON, FELL = "playing", "won", "fell"

# cells: one cell for a standing block, two touching cells for a lying block, two cells
# that do not touch for two cubes (the steered one first). bridges: the open bridge tiles.
State = namedtuple("State", "cells bridges")


class StageError(ValueError):
    """The stage breaks the format."""


def touching(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def reading_order(cell):
    return cell[1], cell[0]


def tile_map(stage):
    """{(col, row): character} for every tile that is not void, in reading order."""
    return {
        (col, row): char
        for row, text in enumerate(stage["rows"])
        for col, char in enumerate(text)
        if char != "."
    }


# ---------------------------------------------------------------- loading and checking


def load(path):
    """The stages of a file, validated. Always a list, even for a single stage."""
    with Path(path).open(encoding="utf-8") as file:
        data = json.load(file)
    stages = data if isinstance(data, list) else [data]
    for stage in stages:
        validate(stage)
    return stages


def validate(stage):
    """Raise StageError, naming the first fault, unless the stage is well formed."""
    if not isinstance(stage, dict):
        raise StageError("a stage must be a JSON object")
    if not isinstance(stage.get("name"), str) or not stage["name"]:
        raise StageError("a stage needs a name")
    try:
        _require(stage.get("hole", "open") in ("open", "solid"), "hole must be open or solid")
        _check_rows(stage.get("rows"))
        tiles = tile_map(stage)
        for switch in _entries(stage, "switches", tiles, "ox"):
            _check_switch(switch, tiles)
        for split in _entries(stage, "splits", tiles, "t"):
            _check_split(split, tiles)
    except StageError as error:
        raise StageError(f"{stage['name']}: {error}") from None


def _require(condition, message):
    if not condition:
        raise StageError(message)


def _cell(value):
    is_pair = isinstance(value, (list, tuple)) and len(value) == 2
    _require(is_pair and all(type(n) is int for n in value), f"{value!r} is not [col, row]")
    return tuple(value)


def _cells(values):
    _require(isinstance(values, list), f"{values!r} is not a list of cells")
    return [_cell(value) for value in values]


def _check_rows(rows):
    is_text = isinstance(rows, list) and all(isinstance(row, str) for row in rows)
    _require(is_text and rows, "rows must be a non-empty list of strings")
    _require(len({len(row) for row in rows}) == 1, "rows differ in length")
    fits = len(rows) <= MAX_ROWS and len(rows[0]) <= MAX_COLS
    _require(fits, f"the board is larger than {MAX_COLS} by {MAX_ROWS}")
    text = "".join(rows)
    for char in text:
        _require(char in TILES, f"unknown tile {char!r}")
    for char in "SG":
        _require(text.count(char) == 1, f"there must be exactly one {char}")


def _entries(stage, key, tiles, kinds):
    """The list stage[key], once it is known to match the tiles of those kinds one to one."""
    entries = stage.get(key, [])
    is_objects = isinstance(entries, list) and all(isinstance(e, dict) for e in entries)
    _require(is_objects, f"{key} must be a list of objects")
    listed = sorted(_cell(entry.get("at")) for entry in entries)
    drawn = sorted(cell for cell, char in tiles.items() if char in kinds)
    _require(listed == drawn, f"{key} has entries at {listed} but tiles at {drawn}")
    return entries


def _check_switch(switch, tiles):
    label = f"the switch at {switch['at']}"
    targets = [cell for action in ACTIONS for cell in _cells(switch.get(action, []))]
    _require(targets, f"{label} works no bridge")
    _require(len(set(targets)) == len(targets), f"{label} names a tile twice")
    for cell in targets:
        _require(tiles.get(cell, ".") in "bB", f"{label} names {cell}, which is no bridge")


def _check_split(split, tiles):
    label = f"the split at {split['at']}"
    pads = _cells(split.get("to"))
    _require(len(pads) == 2 and pads[0] != pads[1], f"{label} needs two different pads")
    _require(not touching(*pads), f"{label} has its pads side by side")
    for pad in pads:
        is_allowed = tiles.get(pad, ".") not in ".Go"
        _require(is_allowed, f"{label} has a pad on void, the goal or a soft switch")


# ---------------------------------------------------------------- the rules


def is_split(cells):
    return len(cells) == 2 and not touching(*cells)


def swap(state):
    """Steer the other cube. A whole block is left as it is."""
    return State(state.cells[::-1], state.bridges) if is_split(state.cells) else state


def roll(cells, dx, dy):
    """The cells under a whole block after one roll."""
    if len(cells) == 1:
        ((col, row),) = cells
        return (col + dx, row + dy), (col + 2 * dx, row + 2 * dy)
    shifted = tuple((col + dx, row + dy) for col, row in cells)
    # Rolled along its length, a lying block stands up on the one cell that is new.
    return tuple(cell for cell in shifted if cell not in cells)


class Board:
    """The fixed part of a stage, and the rules that depend on it."""

    def __init__(self, stage):
        validate(stage)
        self.tiles = tile_map(stage)
        self.solid_hole = stage.get("hole", "open") == "solid"
        self.switches = {
            tuple(switch["at"]): [set(_cells(switch.get(action, []))) for action in ACTIONS]
            for switch in stage.get("switches", [])
        }
        self.pads = {tuple(s["at"]): tuple(_cells(s["to"])) for s in stage.get("splits", [])}
        self.start = State(
            tuple(cell for cell, char in self.tiles.items() if char == "S"),
            frozenset(cell for cell, char in self.tiles.items() if char == "B"),
        )

    def holds(self, cells, bridges):
        """Whether every one of the cells bears what is on it."""
        for cell in cells:
            char = self.tiles.get(cell)
            if char is None:
                return False
            if char in "bB" and cell not in bridges:
                return False
            if char == "f" and len(cells) == 1:
                return False
            if char == "G" and not self.solid_hole:
                return False
        return True

    def move(self, state, key):
        """Play one of U, D, L, R. Returns (outcome, new state)."""
        dx, dy = DIRECTIONS[key]
        cells, bridges = state

        if is_split(cells):
            (col, row), resting = cells
            landed = ((col + dx, row + dy),)
            cells = (*landed, resting)
        else:
            cells = landed = roll(cells, dx, dy)
        standing = len(cells) == 1

        if standing and self.tiles.get(cells[0]) == "G":
            return WON, State(cells, bridges)
        if not self.holds(cells, bridges):
            return FELL, State(cells, bridges)

        pressed = [c for c in landed if c in self.switches and (standing or self.tiles[c] == "o")]
        for cell in sorted(pressed, key=reading_order):
            opened, closed, toggled = self.switches[cell]
            bridges = ((bridges | opened) - closed) ^ toggled
        if standing and cells[0] in self.pads:
            cells = self.pads[cells[0]]

        # Rejoining needs no step of its own: two touching cells are a lying block.
        return (PLAYING if self.holds(cells, bridges) else FELL), State(cells, bridges)


def replay(stage, route):
    """Play a route from the start. Returns {"outcome", "moves", "cells"}."""
    for key in route:
        if key != " " and key not in DIRECTIONS:
            raise ValueError(f"a route cannot contain {key!r}")
    board = Board(stage)
    outcome, state, moves = PLAYING, board.start, 0
    for key in route:
        if outcome != PLAYING:
            break
        if key == " ":
            state = swap(state)
        else:
            outcome, state = board.move(state, key)
            moves += 1
    return {"outcome": outcome, "moves": moves, "cells": [list(c) for c in sorted(state.cells)]}


# ---------------------------------------------------------------- solving


def solve(stage):
    """A route with the fewest moves, or None if the stage cannot be won."""
    board = Board(stage)
    # Swapping is free, so states that differ only in the steered cube count as one.
    seen = {(frozenset(board.start.cells), board.start.bridges)}
    queue = deque([(board.start, "")])
    while queue:
        state, route = queue.popleft()
        choices = [(state, route)]
        if is_split(state.cells):
            choices.append((swap(state), route + " "))
        for before, prefix in choices:
            for key in DIRECTIONS:
                outcome, after = board.move(before, key)
                if outcome == WON:
                    return prefix + key
                if outcome == FELL:
                    continue
                mark = frozenset(after.cells), after.bridges
                if mark not in seen:
                    seen.add(mark)
                    queue.append((after, prefix + key))
    return None


def count_moves(route):
    """The moves in a route (swaps are free); None for no route."""
    return None if route is None else len(route.replace(" ", ""))


def optimum(stage):
    """The least number of moves that wins, or None."""
    return count_moves(solve(stage))


# ---------------------------------------------------------------- is everything needed?


def made_plain(stage, cells):
    """A copy of the stage with those cells turned into plain tiles."""
    cells = {tuple(cell) for cell in cells}
    changed = dict(stage)
    changed["rows"] = [
        "".join("#" if (col, row) in cells else char for col, char in enumerate(text))
        for row, text in enumerate(stage["rows"])
    ]
    for key in ("switches", "splits"):
        changed[key] = [entry for entry in stage.get(key, []) if tuple(entry["at"]) not in cells]
    return changed


def fragile_fields(stage):
    """The groups of fragile tiles that are joined edge to edge."""
    left = [cell for cell, char in tile_map(stage).items() if char == "f"]
    fields = []
    while left:
        field = [left.pop(0)]
        for cell in field:  # the list grows as it is walked
            field.extend(other for other in left if touching(cell, other))
            left = [other for other in left if other not in field]
        fields.append(sorted(field, key=reading_order))
    return fields


def _verdict(stage, par, cells):
    without = optimum(made_plain(stage, cells))
    if without is None:
        verdict = "needed"
    elif without < par:
        verdict = "obstacle"
    else:
        verdict = "idle"
    return {"verdict": verdict, "without": without}


def _par(stage):
    par = optimum(stage)
    if par is None:
        raise ValueError(f"{stage['name']}: cannot be won, so nothing in it is necessary")
    return par


def check_switches(stage):
    """A verdict on each soft, hard and split switch of a solvable stage.

    With the switch made plain the stage cannot be won ("needed"), is won in strictly
    fewer moves ("obstacle"), or neither ("idle", which fails the test).
    """
    par = _par(stage)
    return [
        {"at": list(cell), "tile": char, **_verdict(stage, par, [cell])}
        for cell, char in tile_map(stage).items()
        if char in "oxt"
    ]


def check_fragile(stage):
    """A verdict, "obstacle" or "idle" as above, on each field of fragile tiles."""
    par = _par(stage)
    return [
        {"at": list(field[0]), "size": len(field), **_verdict(stage, par, field)}
        for field in fragile_fields(stage)
    ]


def necessity(stage):
    """Both checks together. "ok" means solvable with nothing idle."""
    par = optimum(stage)
    switches = [] if par is None else check_switches(stage)
    fragile = [] if par is None else check_fragile(stage)
    ok = par is not None and all(item["verdict"] != "idle" for item in switches + fragile)
    return {"name": stage["name"], "moves": par, "ok": ok, "switches": switches, "fragile": fragile}
