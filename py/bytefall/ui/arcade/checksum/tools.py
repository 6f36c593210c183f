"""CHECKSUM's tools, which are all off until the player turns them on."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import switch
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node, h

TOOLS_CARD: Final = "arcade-sudoku-tools"


class Tool(NamedTuple):
    name: str  # as it is stored
    label: str
    note: str
    is_aid: bool = False  # it does some of the reasoning

    def is_on(self, shell: Shell) -> bool:
        return self.name in shell.settings.sudoku_tools


LIGHT: Final = Tool(
    "light", "LIGHT THE NUMBER", "The last number that you chose is lit everywhere, notes too."
)
COUNTS: Final = Tool("counts", "COUNT WHAT IS LEFT", "Each key says how many are still to place.")
NUMBER_FIRST: Final = Tool(
    "number-first", "NUMBER FIRST", "Pick a number, then every square that it goes in."
)
SEVERAL: Final = Tool(
    "several", "SEVERAL SQUARES", "Drag over squares, or use SELECT. One key then changes them all."
)
AUTO_NOTES: Final = Tool(
    "auto-notes",
    "AUTOMATIC NOTES",
    "Empty squares show every number that fits. Those that you rule out stay out.",
    is_aid=True,
)
CLASHES: Final = Tool(
    "clashes", "SHOW CLASHES", "Equal numbers in a row, column or box are marked.", is_aid=True
)
TOOLS: Final = (LIGHT, COUNTS, NUMBER_FIRST, SEVERAL, AUTO_NOTES, CLASHES)


def tools_card(shell: Shell) -> Node:
    def row(tool: Tool) -> Node:
        return switch(tool.label, tool.is_on(shell), partial(_turn, shell, tool), tool.note)

    return card(
        shell,
        "TOOLS",
        [row(tool) for tool in TOOLS if not tool.is_aid],
        divider(),
        heading("AIDS"),
        h("p.note", "These reason for you, so a game counts as aided, as it does with a hint."),
        [row(tool) for tool in TOOLS if tool.is_aid],
    )


def _turn(shell: Shell, tool: Tool, on: bool) -> None:
    others = tuple(name for name in shell.settings.sudoku_tools if name != tool.name)
    shell.preferences.change(sudoku_tools=(*others, tool.name) if on else others)
