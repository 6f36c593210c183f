"""What infections hide on the board. The screen and its words both go by these cells."""

from typing import Final, NamedTuple

from bytefall.games.drop.blocks import CRACKED_LAYER, Block
from bytefall.games.drop.board import Cell
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.sight import board_is_readable
from bytefall.games.drop.state import Popup, State
from bytefall.ui.drop.board.looks import position

POPUP_WIDTH: Final = 4  # cells
POPUP_HEIGHT: Final = 2


class Veil(NamedTuple):
    scrambled: bool
    covered: dict[Cell, str]  # and by what

    def name(self, cell: Cell, block: Block) -> str:
        return "hidden block" if cell in self.covered else block_name(block, "", self.scrambled)


def veil_of(state: State) -> Veil:
    size = len(state.board)
    covered: dict[Cell, str] = {}
    if (column := blocked_column(state)) is not None:
        covered = {(column, row): "an ad" for row in range(size)}
    for popup in state.popups:
        left, top = popup_corner(popup, size)
        for column in range(left, left + POPUP_WIDTH):
            covered |= {(column, top - down): "a pop-up" for down in range(POPUP_HEIGHT)}
    return Veil(not board_is_readable(state), covered)


def unveiled(state: State) -> State:
    """A game that is over, with nothing left on its board to hide it."""
    return state._replace(infections=(), popups=())


def popup_corner(popup: Popup, size: int) -> Cell:
    """Its top left. A pop-up keeps to whole cells, so each is either seen or not."""
    column = round(popup.x * (size - POPUP_WIDTH) / 100)
    return column, size - 1 - round(popup.y * (size - POPUP_HEIGHT) / 100)


def spot(cell: Cell, size: int, wide: int = 1, tall: int = 1) -> dict[str, str]:
    """The style that lays a `.spot` over cells, from its top left one."""
    x, y = position(cell, size)
    return {"--x": str(x), "--y": str(y), "--wide": str(wide), "--tall": str(tall)}


def block_name(block: Block | None, cover: str, scrambled: bool) -> str:
    if cover:
        return f"behind {cover}"
    if block is None or block.kind == "gap":
        return "empty"
    if block.kind == "layer":
        return "cracked layer" if block.number == CRACKED_LAYER.number else "layer"
    if block.kind != "bit":
        return f"bomb {block.number}" if block.kind == "bomb" else "honeypot"
    name = "scrambled bit" if scrambled else f"bit {block.number}"
    return name + (", infected" if block.infected else "") + (", locked" if block.lock else "")
