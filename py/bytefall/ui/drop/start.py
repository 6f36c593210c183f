"""The start screen. The build writes it into the HTML, so it shows before Python does."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.settings import offline_note
from bytefall.ui.common.widgets import screen, wordmark

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def start_screen(page: "DropPage") -> Node:
    start = partial(page.go, "menu")
    return screen(
        "start",
        h("div.stars", aria_hidden=True),
        h("a.site-link", "ALL GAMES", href="./"),
        h(
            "div.title-block",
            wordmark(),
            h("p.tagline", "// DECRYPTION TERMINAL"),
            h("button#start.neon", "START", on_click=start, data_keys="Enter Space"),
        ),
        h("p.note.small-print", offline_note(page), h("br"), "An independent remake."),
    )
