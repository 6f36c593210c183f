"""Hints on screen: the search for one, and how each kind is shown. Both kinds of puzzle use it."""

from collections.abc import Callable

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.puzzles import hints
from bytefall.games.drop.state import Hint, State
from bytefall.kit.work import Work
from bytefall.ui.drop.board.veil import spot
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h


def search_for_hint(
    game: SoloGame, search: Work[Hint | None], given: Callable[[], object] = lambda: None
) -> None:
    """A hint is a move. `given` is called if one is found and made."""

    def answer(hint: Hint | None) -> None:
        if hint is None:
            game.shell.feedback.refuse("NO SOLUTION IS LEFT FROM HERE")
        elif game.play(moves.hint(hint)):
            game.shell.browser.say(f"Hint: {wording(hints.clue(game.state, hint))}")
            given()

    game.controller.think(search, answer)


def wording(clue: hints.Clue) -> str:
    match clue:
        case hints.Riddle(text):
            return f"Which column from the left? {text}"
        case hints.Landing(None):
            return "It lands on the floor."
        case hints.Landing(on):
            return f"It lands on {f'a [{on.number}]' if on and on.kind == 'bit' else 'a layer'}."
        case hints.Effect(decrypts, peels):
            return f"The right drop decrypts {decrypts} and peels {peels}."
        case hints.Among(columns):
            return f"It goes in {_letters(columns)}."
        case hints.Barred(columns):
            return f"It does not go in {_letters(columns)}."
        case hints.Column(column):
            return f"It goes in {COLUMN_NAMES[column]}."


def hint_layer(state: State) -> Child:
    """Columns are marked on the board. The clues that have no mark are written above it."""
    size = len(state.board)
    marks, lines = [], []
    for hint in state.hints:
        match clue := hints.clue(state, hint):
            case hints.Column(column):
                marks.append(_mark("right", column, 1, size, icon("down")))
            case hints.Among(columns):
                marks.append(_mark("among", columns[0], len(columns), size, None))
            case hints.Barred(columns):
                marks += [_mark("barred", column, 1, size, icon("close")) for column in columns]
            case _:
                lines.append(h("p", wording(clue)))
    return [marks, h("div.clues", lines) if lines else None]


def _mark(kind: str, column: int, wide: int, size: int, sign: Child) -> Node:
    style = spot((column, size - 1), size, wide, size)
    return h(f"div.spot.hinted.{kind}", sign, style=style, key=f"{kind}{column}")


def _letters(columns: tuple[int, ...]) -> str:
    *others, last = (COLUMN_NAMES[column] for column in columns)
    return f"{', '.join(others)} or {last}" if others else last


def goal(state: State) -> str:
    bits = "THIS BIT" if state.bits_left == 1 else f"{state.bits_left} BITS"
    return f"EMPTY THE BOARD WITH {bits}"
