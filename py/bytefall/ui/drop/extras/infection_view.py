"""The infections' displays, laid over the board. All their idle motion is in the style sheet."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, Cell, blocks, cell_name
from bytefall.games.drop.infections import Creditor, blocked_column, locked_bits
from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import Popup, State
from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.drop.art import emblem
from bytefall.ui.drop.extras.signs import SIGNS, Sign
from bytefall.ui.drop.extras.veil import POPUP_HEIGHT, POPUP_WIDTH, popup_corner, spot, veil_of

if TYPE_CHECKING:
    from bytefall.ui.drop.table import Table

Paying = Callable[[Creditor], dict[str, Any]]  # the attributes of a button that pays


def infection_layer(shown: State, latest: State, table: "Table | None") -> Child:
    """`shown` may be a move behind `latest`. Without a table, as in a replay, nothing is tapped."""
    if not (shown.infections or shown.popups or shown.tainted):
        return None

    def paying(creditor: Creditor) -> dict[str, Any]:
        return {"on_click": partial(table.pay, creditor)} if table else {"disabled": True}

    # A mark on a bit steps aside while the canvas moves that bit.
    steady = _marked(latest)
    size = len(shown.board)
    alarms = [
        h("div.spot.taint", style=spot(cell, size))
        for cell, block in blocks(shown.board).items()
        if block.infected and cell in steady
    ]
    displays = [
        display(shown, SIGNS[name][running.look], paying, steady)
        for name, display in _DISPLAYS.items()
        if (running := shown.infection(name))
    ]
    popups = [_popup(shown, popup, paying, table) for popup in shown.popups]
    return [alarms, displays, popups]


def watcher(state: State) -> Child:
    """SPYWARE, in the place of the current bit."""
    spyware = state.infection("SPYWARE")
    if spyware is None:
        return None
    sign = SIGNS["SPYWARE"][spyware.look]
    label = h("span.hidden", "hidden by SPYWARE")
    return _display("span.watcher", sign, _face(sign), _words(sign), label)


def _marked(state: State) -> list[Cell]:
    return [cell for cell, block in blocks(state.board).items() if block.lock or block.infected]


def _display(selector: str, sign: Sign, *children: Child, **attributes: Any) -> Node:
    look = {"data_ink": sign.ink, "data_ground": sign.ground, "data_motion": sign.motion}
    return h(f"{selector}.sign", children, **look, **attributes)


def _face(sign: Sign) -> Node:
    return h("span.face", [h("span", frame) for frame in sign.frames], aria_hidden=True)


def _words(sign: Sign) -> Node:
    return h("span.words", h("span", sign.words), aria_hidden=True)


def _malware(state: State, sign: Sign, _: Paying, __: list[Cell]) -> Child:
    size = len(state.board)
    strip = [_face(sign), "MALWARE", _face(sign)]
    return [
        _display("div.spot.static", sign, style=spot((0, size - 1), size, size, size)),
        _display(
            "div.spot.strip", sign, strip, style=spot((0, size), size, size), aria_hidden=True
        ),
    ]


def _ransomware(state: State, sign: Sign, paying: Paying, steady: list[Cell]) -> Child:
    veil = veil_of(state)
    return [
        _display(
            "button.spot.ransom",
            sign,
            _face(sign),
            h("span.value", f"[{'?' if veil.scrambled else bit.number}]"),
            h("span.owed", emblem("KEYS"), bit.ransom),
            aria_label=f"Pay toward {bit.ransom} KEYS for {cell_name(cell)}: {veil.name(cell, bit)}",
            title=sign.words,
            style=spot(cell, len(state.board)),
            key=cell_name(cell),
            **paying(cell),
        )
        for cell, bit in locked_bits(state.board).items()
        if cell in steady and cell not in veil.covered
    ]


def _adware(state: State, sign: Sign, paying: Paying, _: list[Cell]) -> Child:
    column, size = blocked_column(state), len(state.board)
    if column is None:
        return None
    return _display(
        "button.spot.squatter",
        sign,
        h("span.stamp", "AD"),
        _face(sign),
        _words(sign),
        aria_label=f"ADWARE over column {COLUMN_NAMES[column]}. Pressing it costs KEYS.",
        style=spot((column, size - 1), size, tall=size),
        key="squatter",
        **paying("ADWARE"),
    )


def _cryptojacker(state: State, sign: Sign, paying: Paying, _: list[Cell]) -> Child:
    size = len(state.board)
    return _display(
        "button.spot.strip",
        sign,
        _face(sign),
        _words(sign),
        aria_label="CRYPTOJACKER. Pressing it costs KEYS.",
        style=spot((0, size), size, size),
        key="jacker",
        **paying("CRYPTOJACKER"),
    )


def _popup(state: State, popup: Popup, paying: Paying, table: "Table | None") -> Node:
    size, sign = len(state.board), SIGNS["SCAREWARE"][popup.look]
    # One that has outlived its infection asks for nothing.
    bait = paying("SCAREWARE") if state.infection("SCAREWARE") else {"disabled": True}
    close = table and partial(table.play, moves.close(popup.number))
    return _display(
        "div.spot.scare",
        sign,
        h(
            "button.bait",
            _face(sign),
            _words(sign),
            aria_label=f"{sign.words}. Pressing it costs KEYS.",
            **bait,
        ),
        h("button.shut", icon("close"), on_click=close, aria_label="Close the pop-up"),
        style=spot(popup_corner(popup, size), size, POPUP_WIDTH, POPUP_HEIGHT),
        key=f"scare {popup.number}",
    )


# From the back to the front.
_DISPLAYS: Final[dict[InfectionName, Callable[[State, Sign, Paying, list[Cell]], Child]]] = {
    "MALWARE": _malware,
    "RANSOMWARE": _ransomware,
    "ADWARE": _adware,
    "CRYPTOJACKER": _cryptojacker,
}
