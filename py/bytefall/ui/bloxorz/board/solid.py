"""The board in 3D: where things rest, and how they arrive."""

from typing import Final

from bytefall.games.bloxorz.stage import Cell
from bytefall.ui.bloxorz.board.actors import PIECE_IDS, Actor, Actors, Style
from bytefall.ui.bloxorz.board.meshes import BLOCK_HALVES
from bytefall.ui.shell.stage import Timeline

OUT_OF_SIGHT: Final = -6
_WAVE_MS: Final = 280
_RISE_MS: Final = 260
_DROP_MS: Final = 160
_THUD_MS: Final = 150


def tile_actor(tile: str, cell: Cell) -> Actor:
    column, row = cell
    # Scattered, but the same on every visit.
    shade = 0.92 + (column * 7 + row * 13 + column * row * 5) % 9 / 80
    return Actor(tile, {"x": column, "y": 0, "z": row, "shade": shade})


def piece_actor(look: str, cells: tuple[Cell, ...]) -> Actor:
    (left, top), (right, bottom) = cells[0], cells[-1]
    return Actor(
        look, {"x": (left + right) / 2, "y": BLOCK_HALVES[look][1], "z": (top + bottom) / 2}
    )


STYLE: Final = Style(tile_actor, piece_actor)


def fly_in(timeline: Timeline, actors: Actors) -> None:
    """The tiles rise in a wave from the left, and then the block drops on to them."""
    for name, (look, pose) in actors.items():
        if name not in PIECE_IDS:
            delay = (pose["x"] + pose["z"]) * _WAVE_MS // 23
            timeline.put(name, look, **pose | {"y": OUT_OF_SIGHT})
            timeline.tween(name, _RISE_MS, "out", delay, y=0)
    timeline.wait(_WAVE_MS + _RISE_MS)
    drop_in(timeline, {name: actors[name] for name in PIECE_IDS if name in actors})


def drop_in(timeline: Timeline, actors: Actors) -> None:
    for name, (look, pose) in actors.items():
        timeline.put(name, look, **pose | {"y": pose["y"] + 2.5, "alpha": 0})
        timeline.tween(name, _DROP_MS, "in", y=pose["y"])
        timeline.tween(name, _DROP_MS, "out", alpha=1)
    timeline.wait(_DROP_MS)
    thud(timeline, 0.09)


def thud(timeline: Timeline, depth: float) -> None:
    """The floating board gives a little under the weight."""
    timeline.jolt(_THUD_MS, depth)
