"""The HOW TO PLAY card, with the credits."""

from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.ui.bloxorz import controls
from bytefall.ui.bloxorz.tiles import tile_picture
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Node, h

GOAL: Final = (
    "Roll the block until it drops upright into the square hole."
    " If any of it leaves the tiles, it falls and the stage starts again."
)

_TILE_RULES: Final = {
    stage.GOAL: "Stand the block in it to win. A lying block or a cube falls through.",
    stage.FRAGILE: "Bears a lying block or a cube, and breaks under a standing block.",
    stage.SOFT_SWITCH: "Anything presses it. It opens, closes or toggles bridges.",
    stage.HARD_SWITCH: "Works bridges too, but only a standing block presses it.",
    stage.OPEN_BRIDGE: "Bears any weight, until a switch closes it.",
    stage.CLOSED_BRIDGE: "Only an outline, until a switch opens it.",
    stage.SPLIT_SWITCH: (
        "Stand on it to become two cubes, steered one at a time. Side by side, they join again."
    ),
}

_CONTROLS: Final = {
    "Roll (or swipe)": tuple(controls.ROLL.values()),
    "Swap cubes": (controls.SWAP,),
    "Restart": (controls.RESTART,),
    "Map": (controls.MAP,),
    "Menu (or Esc)": (controls.PAUSE,),
    "Undo, hint (extras)": (controls.UNDO, controls.HINT),
}


def rules_card(shell: Shell) -> Node:
    legend = [
        h("li", tile_picture(tile), h("p", h("strong", _name(tile)), " ", rule))
        for tile, rule in _TILE_RULES.items()
    ]
    return card(
        shell,
        "HOW TO PLAY",
        h("p", GOAL),
        h("ul.legend", legend),
        divider(),
        heading("CONTROLS"),
        facts({use: keys_for(shell.settings, *group) for use, group in _CONTROLS.items()}),
        divider(),
        heading("CREDITS"),
        h(
            "p",
            "Damien Clarke made Bloxorz in 2007, as DX Interactive. This remake is independent:"
            " it is not affiliated with him or endorsed by him, and it uses none of his code,"
            " art, sound, stages or passcodes.",
        ),
        h(
            "p",
            "One rule is reconstructed: here the hole bears nothing. In the 2007 game a lying"
            " block can cross it, and the editor can make stages of either kind.",
        ),
        h("p.note", "Free, with no sign-in. MIT licence. ", h("a", "Credits", href="credits.html")),
    )


def _name(tile: str) -> str:
    return f"{stage.TILE_NAMES[tile].capitalize()}."
