"""What leads to a replay from inside a page: a game's links, and a list of recent games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bytefall.career.recent import Recent
from bytefall.kit.calendar import when
from bytefall.play.links import challenge_link, code_of
from bytefall.play.record import Record
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, dialog, icon_button


def links_card(page: GamePage[Any], record: Record, *, challenges: bool) -> Node:
    site, copy = page.browser.surroundings.site, page.clipboard.button

    def watch() -> None:
        page.back()
        page.watch(code_of(record))

    challenge = h(
        "div.setting",
        copy("COPY CHALLENGE", partial(challenge_link, record, site), selector=".accent"),
        h("p.note", "A friend plays the same game against its ghost, without seeing it first."),
    )
    return dialog(
        page,
        "THIS GAME",
        page.place.screen != "replay" and button("WATCH", watch),
        h(
            "div.setting",
            page.clipboard.replay_button(record),
            h("p.note", "A friend watches every move."),
        ),
        challenges and challenge,
    )


def recent_games(games: Sequence[Recent], watch: Callable[[str], object]) -> Child:
    if not games:
        return h("p.empty", "The games that you finish will be listed here, to watch or to share.")
    rows = [
        h(
            "li",
            h("p", h("strong", game.title), h("span", game.outcome), h("small", when(game.at))),
            watch_button(f"{game.title}, {game.outcome}", game.replay, watch),
        )
        for game in games
    ]
    return h("ol.recent-games", rows)


def watch_button(name: str, code: str, watch: Callable[[str], object]) -> Child:
    """None for a game that was too long to keep."""
    return icon_button("play", f"Watch {name}", partial(watch, code)) if code else None
