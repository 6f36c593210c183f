"""The screen after the last stage: every stage that was cleared lights up in turn."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.bloxorz_save import stage_key
from bytefall.ui.bloxorz.courses import LAST_STAGE
from bytefall.ui.bloxorz.pictures import thumbnail
from bytefall.ui.bloxorz.speech import counted
from bytefall.ui.bloxorz.stages_card import totals
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.widgets import button, screen

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage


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
        h("div.wall", wall),
        h(
            "div.farewell",
            h("h1", "THE END"),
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
