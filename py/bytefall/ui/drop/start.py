"""The start screen. The build writes it into the HTML, so it shows before Python does."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.ui.look.pieces import title
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_NOTICE: Final = "An independent remake. \N{COPYRIGHT SIGN} 2026"


def start_screen(page: "DropPage") -> Node:
    start = partial(_start, page)
    resume = button("RESUME", partial(_resume, page), "#resume.accent", data_keys="r")
    name, tagline = title("// DECRYPTION TERMINAL")
    return screen(
        "start",
        h("div.stars", aria_hidden=True),
        h("a.site-link", "ALL GAMES", href="./"),
        page.app.live_sign(),
        h(
            "div.title-block",
            name | page.title_area(),
            tagline,
            h("button#start.neon", "START", on_click=start, data_keys="Enter Space"),
            resume if page.last_mode_under_way else None,
        ),
        h("p.note.small-print", page.updates.offline_note(), h("br"), _NOTICE),
    )


def _resume(page: "DropPage") -> None:
    page.pick_mode(page.last_mode_under_way or page.mode_name)
    page.play()


def _start(page: "DropPage") -> None:
    """The tutorial is offered once, and never in the way of a game."""
    if page.profile.welcomed or page.last_mode_under_way or page.previewing:
        page.go("menu")
    else:
        page.profile = page.profile._replace(welcomed=True)
        page.enter("tutorial")
