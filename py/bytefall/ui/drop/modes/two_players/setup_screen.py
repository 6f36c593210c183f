"""Choosing two players' match, and seeing who plays with what."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final

from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.versus.options import LEVELS, MATCH_TYPES, MatchSettings
from bytefall.ui.drop.controls import HANDS
from bytefall.ui.drop.modes.two_players.legend import controls_button, legend
from bytefall.ui.drop.modes.two_players.words import NAMES
from bytefall.ui.drop.modes.versus.stepper import goal_stepper
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice, icon_button, switch
from bytefall.ui.widgets.layout import heading, screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h

CHOSEN: Final = Remembered("two-players", MatchSettings, MatchSettings(two_players=True))
_LEVELS: Final = ("easy", "normal", "hard", "insane")  # ORACLE differs only in its CPU


def setup_screen(shell: Shell, start: Callable[[MatchSettings], object]) -> Node:
    chosen = shell.router.recall(CHOSEN)
    return screen(
        "versus-setup",
        h(
            "header.bar",
            icon_button("back", "Main menu", shell.router.back, data_keys="Escape"),
            wordmark(),
            h("p.mode-line", "// VS"),
        ),
        h(
            "section.panel.mode-panel.match-setup",
            defrag("setup"),
            heading("TWO PLAYERS"),
            h(
                "div.scroller",
                h("div.setting", _players(shell), _level(shell, chosen)),
                h("div.setting", _rules(shell, chosen)),
            ),
            button(
                "START", partial(start, chosen), ".primary", data_keys="Enter", data_autofocus=True
            ),
        ),
    )


def _players(shell: Shell) -> Child:
    seats = [
        h("div", h("strong", name.upper()), legend(hand, shell.settings))
        for name, hand in zip(NAMES.values(), HANDS, strict=True)
    ]
    ways = "Tap from opposite ends, share the keys, or take a gamepad each. It earns nothing."
    return [h("div.row.seats", seats), h("p.note", ways)]


def _level(shell: Shell, chosen: MatchSettings) -> Child:
    level = LEVELS[chosen.level]
    size = DIFFICULTIES[level.difficulty].size
    return [
        _options(shell, "level", _LEVELS, "Level"),
        h("p.note", f"{size} by {size}, and {level.drop_ms / 1000:g} seconds for each drop."),
    ]


def _rules(shell: Shell, chosen: MatchSettings) -> Child:
    layers = switch("LAYERS", chosen.layers, partial(_choose, shell, "layers"))
    return [
        _options(shell, "match_type", MATCH_TYPES, "Match type"),
        h("p.note.type-note", MATCH_TYPES[chosen.match_type].summary),
        goal_stepper(chosen, partial(_choose, shell)),
        h("div.row", layers, controls_button(shell)),
    ]


def _options(shell: Shell, field: str, names: Iterable[str], label: str) -> Node:
    labels = {name: name.upper() for name in names}
    chosen = getattr(shell.router.recall(CHOSEN), field)
    return choice(label, labels, chosen, partial(_choose, shell, field)) | {"data_field": field}


def _choose(shell: Shell, field: str, value: Any) -> None:
    shell.router.remember(CHOSEN, shell.router.recall(CHOSEN)._replace(**{field: value}))
