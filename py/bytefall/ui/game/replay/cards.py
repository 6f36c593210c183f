"""What leads to a replay from inside a page: a game's links, and a list of recent games."""

from collections.abc import Callable, Sequence
from functools import partial

from bytefall.career.shared.recent import Recent
from bytefall.kit.calendar import when
from bytefall.play.links import challenge_link, code_of
from bytefall.play.record import Record
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h


def links_card(
    shell: Shell, record: Record, watch: Callable[[str], object] | None, *, challenges: bool
) -> Node:
    site, copy = shell.browser.surroundings.site, shell.clipboard.button

    def close_and_watch() -> None:
        assert watch
        shell.router.back()
        watch(code_of(record))

    challenge = h(
        "div.setting",
        copy("COPY CHALLENGE", partial(challenge_link, record, site), selector=".accent"),
        h("p.note", "A friend plays the same game against its ghost, without seeing it first."),
    )
    return dialog(
        shell,
        "THIS GAME",
        button("WATCH", close_and_watch) if watch else None,
        h(
            "div.setting",
            shell.clipboard.replay_button(record),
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
