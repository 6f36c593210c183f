"""The first screen, which the build writes into the HTML, and two cards over it."""

from functools import cache, partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.save import Endless, daily_key
from bytefall.ui.bloxorz import courses
from bytefall.ui.bloxorz.controls import ROLL
from bytefall.ui.bloxorz.pictures import tile_runs
from bytefall.ui.common.unfinished import unfinished_button
from bytefall.ui.shell.cards import card, dialog
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.key_names import names_on
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

_LOGO: Final = (
    "###..#....##..#...#..##..###..####",
    "#..#.#...#..#..#.#..#..#.#..#....#",
    "###..#...#..#...#...#..#.###...##.",
    "#..#.#...#..#..#.#..#..#.#.#..#...",
    "###..###..##..#...#..##..#..#.####",
)


def title_screen(page: "BloxorzPage") -> Node:
    progress = page.save.progress
    started = progress.totals.moves > 0 or page.next_stage > 1
    daily_done = daily_key(page.browser.now.utc_day) in progress.bests
    # A key that rolls starts the game, but the d-pad has the menu to walk.
    rolling = [key for way in ROLL.values() for key in names_on("keyboard", way, page.settings)]
    return screen(
        "title",
        h("div.title-art", _logo(), h("img", src="art/bloxorz.svg", alt="")),
        h(
            "nav.title-menu",
            page.updates.button(),
            button(
                f"PLAY STAGE {page.next_stage}" if started else "PLAY",
                partial(page.play_stage, page.next_stage),
                "#play.primary",
                data_keys=" ".join(("Enter", "Space", *rolling)),
            ),
            unfinished_button(page),
            h(
                "div.pairs",
                button("STAGES", partial(page.open_card, "stages"), "#stages"),
                button(["DAILY", daily_done and icon("check")], page.play_daily, "#daily"),
                button("ENDLESS", partial(page.open_card, "endless"), "#endless"),
                button("EDITOR", page.edit, "#editor"),
            ),
            h(
                "div.row",
                button("HISTORY", partial(page.open_card, "history"), "#history"),
                button("HOW TO PLAY", partial(page.open_card, "rules"), "#rules"),
                button("SETTINGS", partial(page.open_card, "settings"), "#settings"),
            ),
            aria_label="Bloxorz",
        ),
        h(
            "p.note.footer",
            "An independent remake of Damien Clarke's game. ",
            h("a", "All games", href="./"),
        ),
    )


def endless_card(page: "BloxorzPage") -> Node:
    rows = [
        button(
            [
                f"{level.upper()} ",
                h("small", f"{page.save.progress.endless.get(level, Endless()).wins} CLEARED"),
            ],
            partial(page.play_endless, level),
            ".level",
        )
        for level in courses.LEVELS
    ]
    about = h("p", "A new stage every time, each proved to have a way through.")
    return dialog(page, "ENDLESS", about, rows, close="BACK")


def history_card(page: "BloxorzPage") -> Node:
    from bytefall.ui.game.replay.cards import recent_games

    return card(page, "HISTORY", recent_games(page.save.progress.recent, page.watch))


@cache
def _logo() -> Node:
    tiles = tile_runs(_LOGO, "#")
    layers = [h("path.side", d=tiles), h("path.top", d=tiles)]
    picture = h("svg", layers, viewBox=f"0 0 {len(_LOGO[0])} {len(_LOGO) + 1}", aria_hidden=True)
    return h("h1.logo", h("span.hidden", "Bloxorz"), picture)
