"""The screen after the last stage: one last roll, while every cleared stage lights up in turn."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import Progress, stage_key
from bytefall.games.bloxorz.engine import step
from bytefall.games.bloxorz.stage import START, Stage
from bytefall.games.bloxorz.state import State
from bytefall.kit.words import counted
from bytefall.ui.bloxorz.cards.stages import totals
from bytefall.ui.bloxorz.pictures import thumbnail
from bytefall.ui.bloxorz.setups import LAST_STAGE
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.board.board import Board

# Wider than any stage that can be played, so it never meets the validator.
_FINALE: Final = Stage(
    "The End",
    (
        "###.#.#.###..fff.f...f.fff.",
        ".#..#.#.#....f...ff..f.f..f",
        ".#..###.##...ff..f.f.f.f..f",
        ".#..#.#.#....f...f..ff.f..f",
        ".#..#.#.###..fff.f...f.fff.",
        "...........................",
        "...........................",
        ".S#######################G.",
    ),
)
_FIRST_ROLL_MS: Final = 800
_ROLL_TIMER: Final = "ending"


def ending_feature(shell: Shell, career: Career[Progress], board: Callable[[], "Board"]) -> Feature:
    ending = Screen(
        lambda: _view(shell, career.now, board()),
        "title",
        enter=lambda: _begin(shell, board()),
        leave=lambda _: shell.browser.cancel(_ROLL_TIMER),
    )
    return Feature(screens={"ending": ending})


def _begin(shell: Shell, board: "Board") -> None:
    def roll_on() -> None:
        state, events = step(board.state, "R")
        ms = board.animate(state, events)
        shell.browser.keep_view()
        if state.status == "playing":
            shell.browser.after(_ROLL_TIMER, ms, roll_on)

    board.show(State(_FINALE, _FINALE.cells(START), bridges=()), arriving=True)
    board.hold_straight()
    shell.browser.after(_ROLL_TIMER, _FIRST_ROLL_MS, roll_on)
    shell.browser.sound.play("ending")


def _view(shell: Shell, progress: Progress, board: "Board") -> Node:
    wall = [
        h(
            "span",
            thumbnail(number),
            data_cleared=stage_key(number) in progress.bests,
            style={"--order": str(number)},
        )
        for number in range(1, LAST_STAGE + 1)
    ]
    if left := LAST_STAGE - progress.stages_cleared:
        words = f"That was the last stage, with {counted(left, 'stage')} still to clear."
    else:
        words = f"All {LAST_STAGE} stages are behind you, and the block can rest."
    return screen(
        "ending",
        h("h1.hidden", "The end"),
        board.view(),
        h("div.wall", wall),
        h(
            "div.farewell",
            h("p", words),
            totals(progress),
            h(
                "div.row",
                button("ENDLESS", partial(shell.router.open_card, "endless")),
                button("EDITOR", partial(shell.router.enter, "editor")),
                button("MAIN MENU", shell.router.back, data_keys="Escape"),
            ),
        ),
    )
