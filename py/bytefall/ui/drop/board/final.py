"""The screen of a result, which keeps the board in sight as the game left it."""

from bytefall.games.drop.board import COLUMN_NAMES, overflowing
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.layout import game_layout
from bytefall.ui.drop.board.readout import readout_of
from bytefall.ui.drop.board.speech import over_the_line
from bytefall.ui.drop.board.veil import unveiled
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.game.result import Result, result_screen
from bytefall.ui.widgets.nodes import Child, Node, h


def final_layout(
    state: State,
    line: Child,
    corner: Child,
    beside: Node,
    result: Result,
    owner: str = "",
    **attributes: object,
) -> Node:
    """`beside` stands next to the board: the score, or the other side's board."""
    return game_layout(
        state,
        line,
        corner,
        result_screen(result, ".cover", data_layer="result", tabindex=-1),
        beside,
        final_board(state, owner),
        data_final=True,
        **attributes,
    )


def final_board(state: State, owner: str = "") -> Node:
    readout = readout_of(state)._replace(near_the_line=False)
    board = board_view(unveiled(state), readout, None, owner=owner)
    return h("div.final-board", board, column_letters(state))


def column_letters(state: State) -> Node:
    """In place of the drop buttons, so that a column can be found by its name."""
    fatal, names = overflowing(state.board), COLUMN_NAMES[: len(state.board)]
    letters = [h("span", name, data_fatal=column in fatal) for column, name in enumerate(names)]
    return h("p.column-letters", letters, aria_hidden=True, translate="no")


def fatal_note(state: State, whose: str = "") -> Child:
    fatal = overflowing(state.board)
    return h("p.note.cause", over_the_line(fatal, whose)) if fatal else None
