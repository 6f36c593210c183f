"""The screen after the last stage: one last roll, while every cleared stage lights up in turn."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import stage_key
from bytefall.games.bloxorz.engine import step
from bytefall.games.bloxorz.stage import START, Stage
from bytefall.games.bloxorz.state import State
from bytefall.kit.words import counted
from bytefall.ui.bloxorz.courses import LAST_STAGE
from bytefall.ui.bloxorz.pictures import thumbnail
from bytefall.ui.bloxorz.stages_card import totals
from bytefall.ui.game.replay.viewer import REPLAY_TIMER
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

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
_OVERTURE_MS: Final = 800


def begin_ending(page: "BloxorzPage") -> None:
    def roll_on() -> None:
        state, events = step(page.board.state, "R")
        ms = page.board.animate(state, events)
        page.browser.keep_view()
        if state.status == "playing":
            page.browser.after(REPLAY_TIMER, ms, roll_on)

    page.board.show(State(_FINALE, _FINALE.cells(START), bridges=()), arriving=True)
    page.board.hold_straight()
    page.browser.after(REPLAY_TIMER, _OVERTURE_MS, roll_on)
    page.play_sound("ending")


def ending_screen(page: "BloxorzPage") -> Node:
    progress = page.save.progress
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
        page.board.view(),
        h("div.wall", wall),
        h(
            "div.farewell",
            h("p", words),
            totals(progress),
            h(
                "div.row",
                button("ENDLESS", partial(page.open_card, "endless")),
                button("EDITOR", page.edit),
                button("MAIN MENU", page.back, data_keys="Escape"),
            ),
        ),
    )
