"""The editor and the run beside it. A narrow screen shows one of the two at a time."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.games import GAMES
from bytefall.ui.workshop.guide import guide
from bytefall.ui.workshop.output_view import output_strip

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

# What a phone's keyboard lacks or hides.
_COMMAND_KEYS: Final = {
    "indentLess": ("Indent less", "M5 6v12M20 12H9M13 8l-4 4 4 4"),
    "indentMore": ("Indent more", "M19 6v12M4 12h11M11 8l4 4-4 4"),
    "undo": ("Undo", "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4"),
    "redo": ("Redo", "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4"),
}
_SIGN_KEYS: Final = ':=()[]"_#<>+-*/'


def bench_screen(page: "WorkshopPage", run: Child) -> Node:
    on_code = page.place.screen == "code"
    leave = h("a.button.square", icon("back"), href="./", aria_label="All games")
    back = "Back to the chart" if page.place.screen == "trial-game" else "Back to the code"
    header = h(
        "header.bar",
        leave if on_code else icon_button("back", back, page.back, data_keys="Escape"),
        h("h1.wordmark", "WORK", h("span", "SHOP")),
        icon_button("menu", "Settings", partial(page.open_card, "settings")),
    )
    idle = h("div.scroller", guide(page), tabindex=0, role="region", aria_label="Guide")
    return screen(
        "bench",
        header,
        h("section.code-pane", _tools(page), h("div#editor"), _keys(page), aria_label="Code"),
        h("section.run-pane", run or idle, aria_label="Run"),
        output_strip(page),
        _actions(page),
        data_pane="code" if on_code else "run",
    )


def _tools(page: "WorkshopPage") -> Node:
    draft = page.drafts.current
    name: Child = [
        h("span.hidden", "Bots: "),
        h("span.name", draft.name),
        " ",
        h("small", GAMES[draft.game].title),
        icon("down"),
    ]
    return h(
        "div.tools",
        button(name, partial(page.open_card, "bots"), "#bots"),
        button("LIBRARIES", partial(page.open_card, "libraries"), "#libraries"),
        icon_button("info", "Guide", partial(page.open_card, "guide")),
    )


def _keys(page: "WorkshopPage") -> Node:
    def key(label: Child, name: str, *call: str) -> Node:
        press = partial(page.browser.call, "editor", *call)
        return button(label, press, aria_label=name, data_silent=True)

    return h(
        "div.keys.scroller",
        [key(drawing(path), name, "command", how) for how, (name, path) in _COMMAND_KEYS.items()],
        [key(sign, f"Type {sign}", "type", sign) for sign in _SIGN_KEYS],
        data_keeps_focus=True,
    )


def _actions(page: "WorkshopPage") -> Node:
    return h(
        "div.row.actions",
        button("WATCH", page.watch, "#watch.primary", title="Ctrl+Enter"),
        button(f"{page.trial_games} GAMES", page.run_trial, "#trial"),
        button(GAMES[page.drafts.current.game].contest, page.contest, "#contest"),
    )
