"""The first screen, which the build writes into the HTML. The autopilot plays on its field."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.tron.settings import has_cheats
from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.settings import update_button
from bytefall.ui.common.unfinished import unfinished_button
from bytefall.ui.common.widgets import button, confirm_button, screen
from bytefall.ui.tron.board.board import board_view
from bytefall.ui.tron.courses import OWN_SLOT, options_of
from bytefall.ui.tron.lettering import lettering

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage


def title_screen(page: "TronPage") -> Node:
    progress = page.save.progress
    under_way = page.save.under_way(OWN_SLOT)
    daily_played = progress.daily(page.browser.now.utc_day) is not None
    cheating = has_cheats(options_of(progress))
    return screen(
        "title",
        h("h1.logo", lettering("TRON"), lettering("SOLITARE")),
        board_view(),
        h(
            "nav.panel.title-menu",
            update_button(page),
            unfinished_button(page),
            h(
                "div.row",
                button(
                    lettering("RESUME" if under_way else "PLAY"),
                    page.play_own,
                    "#play.primary",
                    data_keys="Enter Space",
                ),
                under_way and confirm_button(page, "NEW GAME", partial(page.play_own, anew=True)),
            ),
            h(
                "div.title-choices",
                button(["DAILY", daily_played and icon("check")], page.play_daily, "#daily"),
                button("RACE", page.race_best, "#race"),
                button("RECORDS", partial(page.open_card, "records"), "#records"),
                button(
                    "CHEATS ON" if cheating else "CHEATS",
                    partial(page.open_card, "cheats"),
                    "#cheats.accent" if cheating else "#cheats",
                ),
                button("HOW TO PLAY", partial(page.open_card, "rules"), "#rules"),
                button("SETTINGS", partial(page.open_card, "settings"), "#settings"),
            ),
            h(
                "p.note.footer",
                "An independent remake of the boot sector game. ",
                h("a", "All games", href="./"),
            ),
            aria_label="TronSolitare",
        ),
    )
