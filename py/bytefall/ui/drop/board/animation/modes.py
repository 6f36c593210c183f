"""How the board shows what happens only in the timed, counted and puzzle modes."""

from typing import Final

from bytefall.games.drop.events import BitsRanOut, BoardCleared, Hinted, LayerPaid, TimeRanOut
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.animator import Animations, Animator, banner

_HOLD_MS: Final = 900  # for a last look at the board before the result covers it
_WAVE_MS: Final = 45


def _pay_for_layer(show: Animator, event: LayerPaid) -> None:
    x, y = show.sprites.where(event.cell)
    show.sprites.float_words(f"{event.points:+}", "accent", 0.3, x + 0.5, y + 0.5)
    told = show.readout
    show.readout = told._replace(score=told.score + event.points, layers=told.layers - 1)


def _clear_board(show: Animator, event: BoardCleared) -> None:
    """A light runs up the empty rows."""
    sprites, line = show.sprites, show.line
    words = f"BREACHED {event.points:+}" if event.points else "BOARD CLEAR"
    line.sound("win")
    show.buzz(20, 40, 20)
    show.report(score=show.readout.score + event.points, message=words)
    row_light = looks.beam(sprites.size, 1, "bit", outlined=not sprites.calm)
    for row in range(sprites.size):
        sprites.glimpse(row_light, (0, row), _WAVE_MS, 260)
        line.wait(0 if sprites.calm else _WAVE_MS)
    banner(sprites, words, "accent")
    line.wait(_HOLD_MS / 2)


def _end_with(show: Animator, words: str) -> None:
    banner(show.sprites, words, "accent")
    show.line.sound("warn")
    show.buzz(40)
    show.report(message=words)
    show.line.wait(_HOLD_MS)


ANIMATIONS: Final[Animations] = {
    LayerPaid: _pay_for_layer,
    BoardCleared: _clear_board,
    TimeRanOut: lambda show, _: _end_with(show, "TIME'S UP"),
    BitsRanOut: lambda show, _: _end_with(show, "OUT OF BITS"),
    Hinted: lambda show, _: show.line.sound("reward", 7),
}
