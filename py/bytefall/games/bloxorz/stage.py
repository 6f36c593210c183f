"""A stage: rows of tiles, and the wiring of its switches. It is also the shape of a stage file."""

from typing import Final, Literal, NamedTuple

MAX_COLUMNS: Final = 15
MAX_ROWS: Final = 10

Cell = tuple[int, int]  # column and row, from 0 at the top left
Hole = Literal["open", "solid"]  # a solid hole bears a lying block or a cube, as in the 2007 game
Action = Literal["open", "close", "toggle"]
Direction = Literal["U", "D", "L", "R"]

ACTIONS: Final[tuple[Action, ...]] = ("open", "close", "toggle")
STEPS: Final[dict[Direction, Cell]] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

VOID: Final = "."
PLAIN: Final = "#"
START: Final = "S"
GOAL: Final = "G"
FRAGILE: Final = "f"
SOFT_SWITCH: Final = "o"
HARD_SWITCH: Final = "x"
SPLIT_SWITCH: Final = "t"
CLOSED_BRIDGE: Final = "b"
OPEN_BRIDGE: Final = "B"  # an open bridge bears weight

SWITCHES: Final = SOFT_SWITCH + HARD_SWITCH
BRIDGES: Final = CLOSED_BRIDGE + OPEN_BRIDGE
NO_PAD_TILES: Final = VOID + GOAL + SOFT_SWITCH

TILE_NAMES: Final = {
    VOID: "void",
    PLAIN: "plain tile",
    START: "start",
    GOAL: "hole",
    FRAGILE: "fragile tile",
    SOFT_SWITCH: "soft switch",
    HARD_SWITCH: "hard switch",
    SPLIT_SWITCH: "split switch",
    CLOSED_BRIDGE: "closed bridge",
    OPEN_BRIDGE: "open bridge",
}


class Switch(NamedTuple):
    at: Cell
    open: tuple[Cell, ...] = ()
    close: tuple[Cell, ...] = ()
    toggle: tuple[Cell, ...] = ()

    @property
    def targets(self) -> tuple[Cell, ...]:
        return self.open + self.close + self.toggle

    def action_on(self, bridge: Cell) -> Action | None:
        return next((action for action in ACTIONS if bridge in getattr(self, action)), None)


class Split(NamedTuple):
    at: Cell
    to: tuple[Cell, ...]  # two pads; the cube on the first is steered


class Stage(NamedTuple):
    name: str
    rows: tuple[str, ...]
    switches: tuple[Switch, ...] = ()
    splits: tuple[Split, ...] = ()
    hole: Hole = "open"

    def tile(self, cell: Cell) -> str:
        column, row = cell
        if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]):
            return self.rows[row][column]
        return VOID

    def cells(self, tiles: str) -> tuple[Cell, ...]:
        """Where any of `tiles` lie, in reading order."""
        return tuple(
            (column, row)
            for row, text in enumerate(self.rows)
            for column, tile in enumerate(text)
            if tile in tiles
        )

    def with_tiles(self, tiles: dict[Cell, str]) -> "Stage":
        """Changes the rows alone: the wiring is the caller's to keep true."""
        rows = [list(text) for text in self.rows]
        for (column, row), tile in tiles.items():
            rows[row][column] = tile
        return self._replace(rows=tuple("".join(row) for row in rows))

    def switch_at(self, cell: Cell) -> Switch:
        return next(switch for switch in self.switches if switch.at == cell)

    def split_at(self, cell: Cell) -> Split:
        return next(split for split in self.splits if split.at == cell)


def beside(cell: Cell, direction: Direction) -> Cell:
    across, down = STEPS[direction]
    return cell[0] + across, cell[1] + down


def direction_to(cell: Cell, other: Cell) -> Direction | None:
    """The way from a cell to one that shares an edge with it; None for any other."""
    return next((direction for direction in STEPS if beside(cell, direction) == other), None)


def place(cell: Cell) -> str:
    """A cell as files and messages write it."""
    return f"[{cell[0]}, {cell[1]}]"
