"""The actors that show a position, and the fade that takes one position to another."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.games.bloxorz.stage import (
    BRIDGES,
    CLOSED_BRIDGE,
    FRAGILE,
    OPEN_BRIDGE,
    VOID,
    Cell,
    Stage,
)
from bytefall.games.bloxorz.state import State
from bytefall.ui.shell.stage import Timeline

FADE_MS: Final = 110
PIECE_IDS: Final = ("steered", "resting")


class Actor(NamedTuple):
    look: str
    pose: dict[str, float]


Actors = dict[str, Actor]


class Style(NamedTuple):
    """How one kind of canvas shows a tile, and the block or a cube."""

    tile: Callable[[str, Cell], Actor]
    piece: Callable[[str, tuple[Cell, ...]], Actor]


def tile_id(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def piece_look(cells: tuple[Cell, ...], cube: bool) -> str:
    if len(cells) == 1:
        return "cube" if cube else "upright"
    return "along-row" if cells[0][1] == cells[1][1] else "along-column"


def scenery(stage: Stage, style: Style) -> Actors:
    """What never changes. An outline marks the place of every bridge."""
    actors = {}
    for row, text in enumerate(stage.rows):
        for column, tile in enumerate(text):
            cell = column, row
            if tile in BRIDGES:
                actors[f"outline {tile_id(cell)}"] = style.tile(CLOSED_BRIDGE, cell)
            elif tile not in (VOID, FRAGILE):
                actors[tile_id(cell)] = style.tile(tile, cell)
    return actors


def movers(state: State, style: Style) -> Actors:
    """The fragile tiles, the open bridges and the pieces."""
    broken = state.cells if state.standing and state.status == "lost" else ()
    whole = (cell for cell in state.stage.cells(FRAGILE) if cell not in broken)
    actors = {tile_id(cell): style.tile(FRAGILE, cell) for cell in whole}
    actors |= {tile_id(cell): style.tile(OPEN_BRIDGE, cell) for cell in state.bridges}
    return actors | pieces(state, style)


def pieces(state: State, style: Style) -> Actors:
    """There are none once the stage is over: they have left the board."""
    if state.status != "playing":
        return {}
    looks = piece_look(state.pieces[0], state.split), "resting-cube"
    return {
        name: style.piece(look, cells)
        for name, look, cells in zip(PIECE_IDS, looks, state.pieces, strict=False)
    }


def ghost_pieces(state: State, style: Style) -> Actors:
    """Faint, and a little small, so that the player's block hides them where the two meet."""
    faint = {"alpha": 0.55, "shade": 2.2, "wide": 0.9, "tall": 0.9}
    return {
        f"ghost {name}": Actor(look, pose | faint)
        for name, (look, pose) in pieces(state, style).items()
    }


def place(timeline: Timeline, actors: Actors) -> None:
    for name, (look, pose) in actors.items():
        timeline.put(name, look, **pose)


def fade(timeline: Timeline, before: Actors, after: Actors) -> None:
    for name, actor in before.items():
        if after.get(name) != actor:
            timeline.remove(name)
            timeline.put(f"former {name}", actor.look, **actor.pose)
            timeline.fade_out(f"former {name}", 0, FADE_MS)
    for name, actor in after.items():
        if before.get(name) != actor:
            timeline.put(name, actor.look, **actor.pose | {"alpha": 0.3})
            timeline.tween(name, FADE_MS, "out", alpha=1)
    timeline.wait(FADE_MS)
