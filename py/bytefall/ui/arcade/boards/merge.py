"""MERGE's board: sixteen squares of sliding bits."""

from itertools import chain
from typing import Final

from bytefall.games.arcade.common import cell_name
from bytefall.games.arcade.merge.board import EMPTY, ENCRYPTED, SIDE, Tile, cell_of, label
from bytefall.games.arcade.merge.engine import (
    MILESTONE,
    Appeared,
    Event,
    Freed,
    Merged,
    Reached,
    Slid,
    State,
)
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import STEPS, Board
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Piece, Scene
from bytefall.ui.shell.stage import Look, rect, text
from bytefall.ui.widgets.nodes import Child
from bytefall.ui.widgets.pad import pad

_SLIDE_MS: Final = 110
_FIRST_NAMED_RANK: Final = 8
# From cool to hot as the ranks climb. The named ranks go round again, filled in.
_COLOURS: Final = ("green", "cyan", "blue", "violet", "pink", "red", "orange", "yellow")
_WORDS: Final = {EMPTY: "empty", ENCRYPTED: "encrypted"}


def _colour(rank: int) -> str:
    return f"hue-{_COLOURS[(rank - 1) % len(_COLOURS)]}"


@looks.look
def _tile(tile: Tile) -> Look:
    if tile == ENCRYPTED:
        return Look(1, 1, [*looks.layer(), text("[=]", "layer-ink", 0.3)])
    colour = _colour(tile)
    if tile >= _FIRST_NAMED_RANK:
        return Look(1, 1, [looks.tile(fill=colour, glow=9), text(label(tile), "page", 0.27)])
    first = 0.5 - tile * 0.045 + 0.015
    notches = [rect(first + at * 0.09, 0.8, 0.06, 0.04, fill=colour) for at in range(tile)]
    digit = text(label(tile), colour, 0.52, (0.5, 0.46), glow=8)
    return Look(1, 1, [*looks.plate(colour, tint=0.05 + 0.035 * tile), digit, *notches])


@looks.look
def _arrow(move: str, better: bool) -> Look:
    """From the middle toward a wall, along the gap between the bits."""
    across, down = STEPS[move]

    def point(along: float, aside: float = 0) -> tuple[float, float]:
        return SIDE / 2 + across * along + down * aside, SIDE / 2 + down * along + across * aside

    corners = (point(0.2), point(1.85), point(1.6, 0.2), point(1.85), point(1.6, -0.2))
    outline = "M{} {}L{} {}M{} {}L{} {}L{} {}".format(*chain(*corners))
    tag = looks.move_tag(*point(1), 0.16, better=better)
    return Look(SIDE, SIDE, [*looks.move_line(outline, better=better), *tag])


class MergeBoard(Board[State, Event]):
    swiped = True
    has_axes = False

    def lay_out(self) -> Layout:
        return Layout(SIDE, SIDE)

    def advice(self) -> str:
        return "SWIPE TO SLIDE. EQUAL BITS MERGE"

    def scene(self) -> Scene:
        scene: Scene = {"floor": (looks.floor(SIDE, SIDE), 0, 0, 0)}
        for square, tile in enumerate(self.state.board):
            if tile != EMPTY:
                cell = cell_of(square)
                scene[cell] = (_tile(tile), *cell, 2)
        return scene

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Slid(direction, journeys):
                motion.say(f"Slid {direction}.")
                motion.sound("land", 5)
                motion.travel([(origin, target) for _, origin, target in journeys], _SLIDE_MS)
                motion.wait(_SLIDE_MS)
            case Merged(cell, rank, points):
                motion.say(f"Made {label(rank)} at {cell_name(cell)}.")
                motion.sound("clear", RISING[min(rank - 2, len(RISING) - 1)])
                motion.pop(cell, scale=1.25)
                motion.float_up(f"+{points}", (cell[0], cell[1] - 0.3), 0.2)
                if rank >= _FIRST_NAMED_RANK - 2:
                    motion.burst(cell, _colour(rank), 7)
            case Freed(cell):
                motion.say(f"Removed the block at {cell_name(cell)}.")
                motion.sound("crack")
                motion.remove(cell)
                motion.burst(cell, "layer", 7)
            case Reached(rank, milestone) if rank >= _FIRST_NAMED_RANK:
                motion.announce(f"{label(rank)} reached")
                if milestone:
                    motion.float_up(label(rank), (1.5, 1.5), 0.8)
                    motion.celebrate()
                else:
                    motion.sound("reward")
            case Appeared(cell, tile):
                motion.say(f"New {_WORDS.get(tile, tile)} at {cell_name(cell)}.")
                motion.pop(cell)
                if tile == ENCRYPTED:
                    motion.sound("warn")

    def describe_row(self, row: int) -> tuple[str, ...]:
        tiles = self.state.board[row * SIDE : (row + 1) * SIDE]
        return tuple(_WORDS.get(tile) or label(tile) for tile in tiles)

    def figures(self) -> dict[str, str]:
        state = self.state
        figures = {"SCORE": f"{state.score:,}", "TOP": label(state.top_rank)}
        if state.moves_to_block:
            figures["BLOCK IN"] = str(state.moves_to_block)
        return figures

    def progress(self, state: State) -> float:
        return min(1, state.top_rank / MILESTONE)

    def why_lost(self) -> str:
        return "Nothing can slide or merge."

    def move_mark(self, move: str, *, better: bool) -> Piece:
        return (_arrow(move, better), 0, 0, MARKS + 1)

    def keypad(self) -> Child:
        return pad(self.steer, controls.MOVE, disabled=not self.live)

    def steer(self, direction: str) -> None:
        self.play(direction)
