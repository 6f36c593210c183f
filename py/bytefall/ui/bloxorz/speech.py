"""The board and its moves in words, for a screen reader."""

from typing import Final

from bytefall.games.bloxorz.events import Cause, Divided, Event, Fell, Pressed, Rejoined, Won
from bytefall.games.bloxorz.stage import (
    ACTIONS,
    GOAL,
    SPLIT_SWITCH,
    SWITCHES,
    TILE_NAMES,
    Cell,
    Stage,
)
from bytefall.games.bloxorz.state import State
from bytefall.kit.words import counted

FALLS: Final[dict[Cause, str]] = {
    "edge": "Over the edge.",
    "bridge": "There was no bridge to bear it.",
    "fragile": "Orange tiles cannot bear a standing block.",
    "hole": "Only a whole block, upright, fits the hole.",
}


def cell_name(cell: Cell) -> str:
    return f"column {cell[0] + 1} row {cell[1] + 1}"


def position(state: State) -> str:
    first, last = cell_name(state.cells[0]), cell_name(state.cells[-1])
    if state.split:
        return f"Steering the cube at {first}; the other is at {last}."
    return f"Standing at {first}." if state.standing else f"Lying at {first} and {last}."


def arrival(label: str, state: State) -> str:
    hole = cell_name(state.stage.cells(GOAL)[0])
    return f"{label.capitalize()}. {position(state)} The hole is at {hole}."


def move(after: State, events: tuple[Event, ...]) -> str:
    where = [position(after)] if after.status == "playing" else []
    return " ".join([*filter(None, map(_news, events)), *where])


def tile(stage: Stage, cell: Cell) -> str:
    """A tile, with all that it works."""
    letter = stage.tile(cell)
    parts = [TILE_NAMES[letter]]
    if letter in SWITCHES:
        for action in ACTIONS:
            if bridges := getattr(stage.switch_at(cell), action):
                parts.append(f"{action}s {_listed(bridges)}")
    elif letter == SPLIT_SWITCH and (pads := stage.split_at(cell).to):
        parts.append(f"sends cubes to {_listed(pads)}")
    return ", ".join(parts)


def _listed(cells: tuple[Cell, ...]) -> str:
    return " and ".join(map(cell_name, cells))


def _news(event: Event) -> str:
    match event:
        case Pressed(opened=opened, closed=closed):
            changes = {"opened": opened, "closed": closed}
            moved = [
                f"{counted(len(cells), 'bridge tile')} {verb}"
                for verb, cells in changes.items()
                if cells
            ]
            return f"Switch: {', '.join(moved) or 'nothing moved'}."
        case Divided():
            return "The block split."
        case Rejoined():
            return "The cubes joined."
        case Fell(cause=cause):
            return f"Fell. {FALLS[cause]}"
        case Won(moves=moves):
            return f"Stage cleared in {counted(moves, 'move')}."
    return ""
