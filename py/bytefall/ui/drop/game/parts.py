"""The parts of the game screen that differ from mode to mode, and CLASSIC's."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bytefall.career.drop.runs import ends_by_choice
from bytefall.ui.drop.board.layout import state_title
from bytefall.ui.drop.game.bottom_row import bottom_row
from bytefall.ui.drop.game.covers import keeping_note
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.game.result import onward_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node


class ModeParts(NamedTuple):
    title: tuple[str, ...]  # the line under the wordmark, apart from PRACTICE
    controls: Child  # under the drop buttons
    advice: str  # for the message line, when there is no news
    stakes: str  # what the pause says that RESTART and QUIT would cost
    overlay: Child = None  # on the board
    corner: Child = None  # across from PAUSE
    rival: tuple[str, int] | None = None  # a label and a score to beat, in place of BEST
    gauge: Child = None  # along the foot of SCORE
    interlude: Node | None = None  # holds the game, in place of all that is under the title


class Epilogue(NamedTuple):
    """A mode's share of the result screen."""

    verdict: str
    onward: Node  # the main button
    buttons: list[Node]
    notes: Child = None
    ending: str = ""  # if not the rules' own word for it
    replayable: bool = True
    is_a_win: bool = False  # whatever the rules say, as when a friend's score is beaten


class OpenGame(NamedTuple):
    game: SoloGame
    parts: Callable[[], ModeParts]
    epilogue: Callable[[], Epilogue]


def with_usual_parts(game: SoloGame) -> OpenGame:
    return OpenGame(game, partial(usual_parts, game), partial(usual_epilogue, game))


def usual_parts(game: SoloGame) -> ModeParts:
    return ModeParts(
        state_title(game.state), bottom_row(game), usual_advice(game), usual_stakes(game)
    )


def usual_advice(game: SoloGame) -> str:
    state = game.state
    if state.mode.seconds and not state.drops:
        return "YOUR FIRST DROP STARTS THE CLOCK"
    return "" if state.decrypted else "A [3] CLEARS IN A LINE OF EXACTLY 3"


def usual_stakes(game: SoloGame) -> str:
    ends = "QUIT ends it, with a result." if ends_by_choice(game.state) else "QUIT ends it."
    return f"{keeping_note(game)} {ends}" if game.under_way else ""


def usual_epilogue(game: SoloGame) -> Epilogue:
    again = onward_button("NEW SESSION", game.restart)
    return Epilogue(_new_best(game), again, [menu_button(game)])


def _new_best(game: SoloGame) -> str:
    if not (game.result and game.result.new_best):
        return ""
    past = game.result.game
    return "NEW BEST" if past.for_best == past.score else f"NEW BEST {past.for_best:,}"


def menu_button(game: SoloGame) -> Node:
    return button("MAIN MENU", game.quit)
