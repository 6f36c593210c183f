"""The editor and the run beside it. A narrow screen shows one of the two at a time."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.workshop.save import Draft
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.drafts import Drafts
from bytefall.ui.workshop.games import GAMES
from bytefall.ui.workshop.guide import guide
from bytefall.ui.workshop.launcher import Launcher
from bytefall.ui.workshop.options import Options
from bytefall.ui.workshop.output import Output
from bytefall.ui.workshop.output_view import output_strip
from bytefall.ui.workshop.services import Editor

# What a phone's keyboard lacks or hides.
_COMMAND_KEYS: Final = {
    "indentLess": ("Indent less", "M5 6v12M20 12H9M13 8l-4 4 4 4"),
    "indentMore": ("Indent more", "M19 6v12M4 12h11M11 8l4 4-4 4"),
    "undo": ("Undo", "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4"),
    "redo": ("Redo", "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4"),
}
_SIGN_KEYS: Final = ':=()[]"_#<>+-*/'


def bench_screen(
    shell: Shell,
    editor: Editor,
    options: Options,
    drafts: Drafts,
    output: Output,
    launcher: Launcher,
    run: Child,
) -> Node:
    router, draft = shell.router, drafts.current
    on_code = router.screen == "code"
    back = "Back to the chart" if router.screen == "trial-game" else "Back to the code"
    title = h("h1.wordmark", "WORK", h("span", "SHOP"))
    way_back = None if on_code else icon_button("back", back, router.back, data_keys="Escape")
    header = site_bar(shell, title, way_back)
    about = guide(draft.game, options.move_seconds)
    tools = _tools(draft, router.open_card)
    idle = h("div.scroller", about, tabindex=0, role="region", aria_label="Guide")
    return screen(
        "bench",
        header,
        h("section.code-pane", tools, h("div#editor"), _keys(editor), aria_label="Code"),
        h("section.run-pane", run or idle, aria_label="Run"),
        output_strip(shell, output),
        _actions(launcher, draft, options.trial_games),
        data_pane="code" if on_code else "run",
    )


def _tools(draft: Draft, open_card: Callable[[str], object]) -> Node:
    name: Child = [
        h("span.hidden", "Bots: "),
        h("span.name", draft.name),
        " ",
        h("small", GAMES[draft.game].title),
        icon("down"),
    ]
    return h(
        "div.tools",
        button(name, partial(open_card, "bots"), "#bots"),
        button("LIBRARIES", partial(open_card, "libraries"), "#libraries"),
        icon_button("info", "Guide", partial(open_card, "guide")),
    )


def _keys(editor: Editor) -> Node:
    def key(label: Child, name: str, send: Callable[[str], object], value: str) -> Node:
        return button(label, partial(send, value), aria_label=name, data_silent=True)

    return h(
        "div.keys.scroller",
        [
            key(drawing(path), name, editor.command, how)
            for how, (name, path) in _COMMAND_KEYS.items()
        ],
        [key(sign, f"Type {sign}", editor.type, sign) for sign in _SIGN_KEYS],
        data_keeps_focus=True,
    )


def _actions(launcher: Launcher, draft: Draft, trial_games: int) -> Node:
    return h(
        "div.row.actions",
        button("WATCH", launcher.watch, "#watch.primary", title="Ctrl+Enter"),
        button(f"{trial_games} GAMES", launcher.run_trial, "#trial"),
        button(GAMES[draft.game].contest, launcher.contest, "#contest"),
    )
