"""A player's keys, drawn as key caps, and the way to change them."""

from typing import Final

from bytefall.career.shared.settings import Settings
from bytefall.ui.drop.controls import HANDS, Hand
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.key_names import names_on, spelled
from bytefall.ui.widgets.nodes import Node, h

_ARROWS: Final = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")


def legend(hand: Hand, settings: Settings) -> Node:
    uses = {"LEFT": hand.left, "DROP": hand.drop, "RIGHT": hand.right}
    return h(
        "p.legend", [h("span", _cap(each, settings), f" {use} ") for use, each in uses.items()]
    )


def controls_button(shell: Shell) -> Node:
    """Opens the CONTROLS card at the two players' rows."""

    def open_card() -> None:
        shell.router.open_card("controls")
        shell.browser.view.reveal(f"{HANDS[0].left.name}-keyboard")

    return button("CONTROLS", open_card)


def _cap(control: Control, settings: Settings) -> Node:
    keys = names_on("keyboard", control, settings)[:1]
    name = spelled(keys)
    if keys and keys[0] in _ARROWS:
        return h("kbd", icon(name.lower()), role="img", aria_label=f"{name.capitalize()} arrow")
    return h("kbd", name)
