"""The buttons under CHECKSUM's board."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from bytefall.games.arcade.checksum.engine import State
from bytefall.games.arcade.checksum.grid import DIGITS, EMPTY, SIDE
from bytefall.ui.arcade import controls
from bytefall.ui.arcade.checksum.hand import Hand
from bytefall.ui.arcade.checksum.tools import COUNTS, NUMBER_FIRST, SEVERAL, TOOLS_CARD
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

_MIDDLE_KEY: Final = "5"


class Actions(NamedTuple):
    press: Callable[[str], object]  # a digit
    erase: Action
    select: Action
    confirm: Action


def keypad(shell: Shell, state: State, hand: Hand, actions: Actions) -> Child:
    dead = state.status != "playing"

    def key(label: str, action: Action, keys: object, **attributes: Any) -> Node:
        return button(label, action, disabled=dead, data_keys=keys, **attributes)

    digits = [
        _digit_key(shell, state, hand, digit, partial(actions.press, digit)) for digit in DIGITS
    ]
    open_tools = partial(shell.router.open_card, TOOLS_CARD)
    return [
        h("div.row.arcade-keys", digits, data_pencil=hand.pencilling),
        h(
            "div.arcade-toolbar",
            key("NOTES", hand.switch_pencil, controls.NOTES, aria_pressed=hand.pencilling),
            key("ERASE", actions.erase, controls.ERASE),
            SEVERAL.is_on(shell)
            and key("SELECT", actions.select, controls.SELECT, aria_pressed=hand.selecting),
            key("CONFIRM", actions.confirm, controls.SUBMIT, data_lit=EMPTY not in state.grid),
            icon_button("settings", "Tools", open_tools, data_keys=controls.TOOLS, disabled=dead),
        ),
    ]


def _digit_key(shell: Shell, state: State, hand: Hand, digit: str, press: Action) -> Node:
    label: list[Child] = [digit]
    attributes: dict[str, Any] = {}
    if COUNTS.is_on(shell):
        left = max(0, SIDE - state.grid.count(digit))
        label.append(h("small", left))
        attributes["aria_label"] = f"{digit}, {left} left"
    if NUMBER_FIRST.is_on(shell):
        attributes["aria_pressed"] = digit == hand.picked
    return button(
        label,
        press,
        ".arcade-key",
        data_keys=controls.DIGITS[digit],
        data_keypad=digit == _MIDDLE_KEY,
        data_number=digit,
        data_spent=digit in state.used_up,
        data_silent=True,
        disabled=state.status != "playing",
        **attributes,
    )
