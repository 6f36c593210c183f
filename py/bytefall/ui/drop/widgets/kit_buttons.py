"""The menu's two buttons for what goes into the next game."""

from collections.abc import Sequence
from functools import partial

from bytefall.career.drop.loadout import patches_on
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.state import Settings
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Node, h


def kit_buttons(shell: Shell, career: DropCareer, settings: Settings) -> Node:
    on = patches_on(career.now, settings.mode)
    patches = kit_button(
        "stick", "PATCHES", on, "NONE ON", partial(shell.router.open_card, "patches")
    )
    bring: Node | None = None
    if settings.side_slots:
        bring = kit_button(
            "terminal",
            "EXPLOITS",
            settings.brought,
            "NONE",
            partial(shell.router.open_card, "bring"),
        )
    elif career.knows("side slot"):
        level = level_for("side slot", "SIDE SLOT L")
        bring = kit_button(
            "lock",
            "EXPLOITS",
            (),
            f"LV {level}",
            partial(shell.feedback.refuse, f"EXPLOITS OPEN AT LV {level}"),
        )
    return h("div.pairs", patches, bring)


def kit_button(art: str, label: str, names: Sequence[str], otherwise: str, action: Action) -> Node:
    words = h("span", f"{label}: ", h("small", " / ".join(names) or otherwise))
    return button([emblem(art), words], action, ".kit", data_lit=bool(names))
