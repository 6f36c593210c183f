"""The RULES & RECORDS card. Its figures come from the rules' own tables."""

from typing import TYPE_CHECKING

from bytefall.games.drop.difficulty import (
    BIT_POINTS,
    BYTE,
    DIFFICULTIES,
    METER_SEGMENTS,
    NIBBLE,
    RISE_GAP,
)
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import card, divider, facts, heading, tabs

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def rules_card(page: "DropPage") -> Node:
    tab, tab_row = tabs(page, "Section", {"rules": "RULES", "records": "RECORDS"})
    body = rules() if tab == "rules" else _records(page)
    return card(page, "RULES & RECORDS", body, head=tab_row, scroll=tab)


def _example(cells: str, lit: str, caption: str) -> Node:
    tiles = [h("span", symbol, data_lit=symbol == lit, data_symbol=symbol) for symbol in cells]
    return h("figure.example", h("div", tiles, aria_hidden=True), h("figcaption.note", caption))


def rules() -> Child:
    return [
        heading("THE BASICS"),
        h(
            "p",
            "Pick a column and the CURRENT bit falls into it. A bit decrypts when its number is the"
            " length of the unbroken line it stands in, across or down. Any bit can go, not just"
            " the one you dropped.",
        ),
        _example("6425", "4", "A line of four: the 4 decrypts, and the others stay."),
        h("p", "Tap a lettered button, press 1 to 8, or hold the grid to aim and let go to drop."),
        divider(),
        heading("SCORING"),
        h(
            "p",
            f"A bit is worth {BIT_POINTS} plus its number. Blocks fall into the gaps and may match"
            " again: the second link of such a chain pays double, the third triple, and so on.",
        ),
        h(
            "p",
            f"Every {NIBBLE.bits} bits in one chain make a NIBBLE, worth {NIBBLE.points} more."
            f" On HARD, every {BYTE.bits} make a BYTE, worth {BYTE.points}.",
        ),
        divider(),
        heading("LAYERS AND THE LINE"),
        h(
            "p",
            f"Every {RISE_GAP} drops a row of layers pushes up from below. A decrypt beside a layer"
            " cracks it, and a second one opens it into a bit.",
        ),
        _example("=-5", "", "A whole layer, a cracked one, and the bit inside."),
        h(
            "p",
            "Bits still decrypt in the red row at the top. If anything is left there once the"
            " board has settled, you are traced and the game ends.",
        ),
        divider(),
        heading("THE CHAIN METER"),
        h(
            "p",
            f"Each link lights one of the {METER_SEGMENTS} bars beside the board. A drop that"
            " clears nothing costs one bar on EASY and all of them on NORMAL. On HARD a single"
            " chain has to fill it.",
        ),
    ]


def _records(page: "DropPage") -> Child:
    bests = page.save.progress.bests
    rows = {f"CLASSIC // {name.upper()}": f"{bests.get(name, 0):,}" for name in DIFFICULTIES}
    return [heading("BEST SCORES"), facts(rows)]
