"""What makes a stage well formed. A stage that cannot be won is still well formed."""

from bytefall.games.bloxorz.stage import (
    BRIDGES,
    GOAL,
    MAX_COLUMNS,
    MAX_ROWS,
    NO_PAD_TILES,
    SPLIT_SWITCH,
    START,
    SWITCHES,
    TILE_NAMES,
    Cell,
    Split,
    Stage,
    Switch,
    direction_to,
    place,
)
from bytefall.kit.errors import BadInput, Unknown, excerpt


class BadStage(BadInput):
    """`cell` is the tile at fault, where there is one, for an editor to mark."""

    def __init__(self, message: str, cell: Cell | None = None) -> None:
        super().__init__(message)
        self.cell = cell


class UnknownTile(BadStage, Unknown):
    pass


def validate(stage: Stage) -> None:
    """Raises BadStage for the first fault."""
    if not stage.name:
        raise BadStage("the name is empty")
    _check_rows(stage.rows)
    for tile in (START, GOAL):
        _check_only_one(stage, tile)
    _check_entries(stage, "switches", [switch.at for switch in stage.switches], SWITCHES)
    _check_entries(stage, "splits", [split.at for split in stage.splits], SPLIT_SWITCH)
    for switch in stage.switches:
        _check_switch(stage, switch)
    for split in stage.splits:
        _check_split(stage, split)


def _named(stage: Stage, cell: Cell) -> str:
    # A file may give a coordinate thousands of digits long.
    return f"the {TILE_NAMES[stage.tile(cell)]} at {excerpt(list(cell))}"


def _check_rows(rows: tuple[str, ...]) -> None:
    if not 1 <= len(rows) <= MAX_ROWS:
        raise BadStage(f"rows must hold from 1 to {MAX_ROWS} rows, not {len(rows)}")
    for row, text in enumerate(rows):
        if len(text) > MAX_COLUMNS:
            raise BadStage(f"rows[{row}] has {len(text)} columns; the limit is {MAX_COLUMNS}")
        if len(text) != len(rows[0]):
            raise BadStage(f"rows[{row}] has {len(text)} columns, but rows[0] has {len(rows[0])}")
        for column, tile in enumerate(text):
            if tile not in TILE_NAMES:
                cell, known = (column, row), " ".join(TILE_NAMES)
                raise UnknownTile(f"the tile {tile!r} at {place(cell)} is not one of {known}", cell)


def _check_only_one(stage: Stage, tile: str) -> None:
    cells = stage.cells(tile)
    what = f"{TILE_NAMES[tile]} ({tile})"
    if not cells:
        raise BadStage(f"there is no {what}")
    if len(cells) > 1:
        raise BadStage(f"there is a second {what} at {place(cells[1])}", cells[1])


def _check_entries(stage: Stage, field: str, listed: list[Cell], tiles: str) -> None:
    for cell in listed:
        if stage.tile(cell) not in tiles:
            wanted = " or ".join(TILE_NAMES[tile] for tile in tiles)
            raise BadStage(f"{field} lists {_named(stage, cell)}, which is not a {wanted}", cell)
    for cell in stage.cells(tiles):
        if (entries := listed.count(cell)) != 1:
            raise BadStage(f"{_named(stage, cell)} needs one entry in {field}, not {entries}", cell)


def _check_switch(stage: Stage, switch: Switch) -> None:
    subject = _named(stage, switch.at)
    if not switch.targets:
        raise BadStage(f"{subject} works no bridge", switch.at)
    seen = set()
    for cell in switch.targets:
        if stage.tile(cell) not in BRIDGES:
            raise BadStage(f"{subject} lists {_named(stage, cell)}, which is not a bridge", cell)
        if cell in seen:
            raise BadStage(f"{subject} lists {_named(stage, cell)} twice", cell)
        seen.add(cell)


def _check_split(stage: Stage, split: Split) -> None:
    subject = _named(stage, split.at)
    if len(split.to) != 2:
        raise BadStage(f"{subject} needs two pads, not {len(split.to)}", split.at)
    for pad in split.to:
        if stage.tile(pad) in NO_PAD_TILES:
            raise BadStage(f"{subject} cannot have a pad on {_named(stage, pad)}", pad)
    first, second = split.to
    if first == second:
        raise BadStage(f"{subject} has both pads at {place(first)}", first)
    if direction_to(first, second):
        pads = f"{place(first)} and {place(second)}"
        raise BadStage(f"{subject} has its pads side by side, at {pads}", second)
