"""The first screen, which the build writes into the HTML."""

from functools import cache, partial
from typing import Final

from bytefall.career.bloxorz.save import Progress, daily_key
from bytefall.ui.bloxorz import setups
from bytefall.ui.bloxorz.controls import ROLL
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.bloxorz.pictures import tile_runs
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.key_names import names_on
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

_LOGO: Final = (
    "###..#....##..#...#..##..###..####",
    "#..#.#...#..#..#.#..#..#.#..#....#",
    "###..#...#..#...#...#..#.###...##.",
    "#..#.#...#..#..#.#..#..#.#.#..#...",
    "###..###..##..#...#..##..#..#.####",
)


def title_screen(shell: Shell, progress: Progress, launcher: Launcher, dailies: Dailies) -> Node:
    open_card, next_stage = shell.router.open_card, setups.next_stage(progress)
    started = progress.totals.moves > 0 or next_stage > 1
    daily_done = daily_key(shell.browser.now.utc_day) in progress.bests
    # A key that rolls starts the game, but the d-pad has the menu to walk.
    rolling = [key for way in ROLL.values() for key in names_on("keyboard", way, shell.settings)]
    return screen(
        "title",
        site_bar(shell),
        h("div.title-art", _logo(), h("img", src="art/bloxorz.svg", alt="")),
        h(
            "nav.title-menu",
            shell.updates.button(),
            button(
                f"PLAY STAGE {next_stage}" if started else "PLAY",
                partial(launcher.play_stage, next_stage),
                "#play.primary",
                data_keys=" ".join(("Enter", "Space", *rolling)),
            ),
            dailies.unfinished_button(),
            h(
                "div.pairs",
                button("STAGES", partial(open_card, "stages"), "#stages"),
                button(["DAILY", daily_done and icon("check")], launcher.play_daily, "#daily"),
                button("ENDLESS", partial(open_card, "endless"), "#endless"),
                button("EDITOR", partial(shell.router.enter, "editor"), "#editor"),
            ),
            h(
                "div.row",
                button("HISTORY", partial(open_card, "history"), "#history"),
                button("HOW TO PLAY", partial(open_card, "rules"), "#rules"),
            ),
            aria_label="Bloxorz",
        ),
        h(
            "p.note.footer",
            "An independent remake of Damien Clarke's game.",
        ),
    )


@cache
def _logo() -> Node:
    tiles = tile_runs(_LOGO, "#")
    layers = [h("path.side", d=tiles), h("path.top", d=tiles)]
    picture = h("svg", layers, viewBox=f"0 0 {len(_LOGO[0])} {len(_LOGO) + 1}", aria_hidden=True)
    return h("h1.logo", h("span.hidden", "Bloxorz"), picture)
