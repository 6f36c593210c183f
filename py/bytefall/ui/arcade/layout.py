"""What a game's screen and its replay share: figures over the board and buttons under it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bytefall.ui.arcade import controls
from bytefall.ui.arcade.board_view import AnyBoard
from bytefall.ui.arcade.cards import open_rules
from bytefall.ui.arcade.games import Game
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, icon_button
from bytefall.ui.widgets.clock import clock
from bytefall.ui.widgets.nodes import Child, Node, h


def game_layout(game: Game, top: Child, middle: Child, bottom: Child, *notes: Child) -> Node:
    parts = [h("div.arcade-top", top), middle, h("div.arcade-controls", bottom), notes]
    return h("div.arcade-game", parts, key="game", data_game=game.name)


def menu_button(leave: Action) -> Node:
    return icon_button("back", "Menu", leave, data_keys="Escape")


def header(shell: Shell, game: Game, leave: Action, *notes: str) -> Node:
    return h(
        "header.bar",
        menu_button(leave),
        h("div.arcade-titles", h("h1", game.title), h("p", " // ".join(notes).upper())),
        icon_button("info", "Rules", partial(open_rules, shell, game), data_keys=controls.RULES),
    )


def waiting(words: str) -> Node:
    """Work whose length is not known: blocks that pulse, and how long it has taken."""
    return h(
        "div.arcade-waiting",
        h("div.arcade-dealing", [h("i")] * 9),
        h("p", f"{words.upper()} ", clock(0, running=True)),
        role="progressbar",
        aria_label=words,
    )


def hud(board: AnyBoard, figures: Mapping[str, Child], ghost: Any = None) -> Child:
    """`ghost` is the state of a challenge's, which gets a meter under the player's."""
    boxes = [h("div", h("dt", label), h("dd", value)) for label, value in figures.items()]
    meters = [
        h("div.arcade-meter", style={"--done": f"{board.progress(state):.3f}"})
        for state in filter(None, (board.state, ghost))
    ]
    return [h("dl.arcade-figures", boxes), h("div.arcade-meters", meters)]
