"""What leads to a replay from inside a page: a game's links, and a list of recent games."""

from collections.abc import Callable, Sequence
from functools import partial

from bytefall.career.shared.recent import Recent
from bytefall.kit.calendar import when
from bytefall.play.links import code_of
from bytefall.play.record import Record
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h


def links_card(
    shell: Shell, record: Record, watch: Callable[[str], object] | None, challenge: Action | None
) -> Node:
    def close_and_watch() -> None:
        assert watch
        shell.router.back()
        watch(code_of(record))

    return dialog(
        shell,
        "THIS GAME",
        button("WATCH", close_and_watch) if watch else None,
        h(
            "div.setting",
            shell.clipboard.replay_button(record),
            h("p.note", "A friend watches every move."),
        ),
        button("CHALLENGE A FRIEND", challenge, ".accent") if challenge else None,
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
