"""The pad, and the tools beside it."""

from typing import Final

from bytefall.career.bloxorz.save import Extras
from bytefall.career.shared.settings import Settings
from bytefall.ui.bloxorz import controls
from bytefall.ui.bloxorz.game import BloxorzGame
from bytefall.ui.widgets.buttons import Action, button, key_only
from bytefall.ui.widgets.control import REDO_KEY, UNDO_KEY, Control
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.widgets.pad import pad

ARROW_KEY: Final = "arrow-key"  # the signal for a key that rolls, while the board is turned
_SWAP_ICON: Final = "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"
_MAP_ICON: Final = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"


def toolbar(game: BloxorzGame, settings: Settings, extras: Extras, open_map: Action) -> Node:
    swap = button(
        [drawing(_SWAP_ICON), "SWAP"],
        game.swap,
        ".tool.swap",
        aria_label="Swap cubes",
        aria_disabled=not game.state.split,
        data_keys=controls.SWAP,
        data_silent=True,
    )
    return h(
        "div.controls",
        _tool(settings, icon("restart"), "Restart", game.restart, controls.RESTART),
        _tool(settings, drawing(_MAP_ICON), "Map", open_map, controls.MAP),
        pad(game.steer, controls.ROLL, middle=swap),
        extras.undo and _tool(settings, icon("undo"), "Undo", game.undo, controls.UNDO),
        extras.undo and key_only(UNDO_KEY, game.undo, data_repeats=True),
        extras.undo and key_only(REDO_KEY, game.redo, data_repeats=True),
        extras.hint and _tool(settings, icon("hint"), "Hint", game.hint, controls.HINT),
        # The pad follows a turned board. Keys do not, so this takes them from it.
        game.board.turned
        and h("span", data_keys=tuple(controls.ROLL.values()), data_signal=ARROW_KEY),
    )


def _tool(settings: Settings, picture: Node, name: str, action: Action, keys: Control) -> Node:
    extra = keys in controls.TABLE["EXTRAS"]
    tag: Child = [" ", h("small", "EXTRA")] if extra else None
    return button(
        [picture, name.upper(), tag],
        action,
        f".tool.{name.lower()}",
        aria_label=f"{name}, extra" if extra else name,
        title=f"{name} ({keys_for(settings, keys)})",
        data_keys=keys,
        data_silent=True,
    )
