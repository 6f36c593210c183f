"""The MAP card: the position from above, tile by tile, with what each switch works."""

from bytefall.games.bloxorz.stage import BRIDGES, CLOSED_BRIDGE, OPEN_BRIDGE, PLAIN, START, Cell
from bytefall.games.bloxorz.state import State
from bytefall.ui.bloxorz import speech
from bytefall.ui.bloxorz.plan import Badge, plan, wiring_badges
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node, h


class MapCard:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.chosen: Cell | None = None

    def view(self, state: State) -> Node:
        stage = state.stage
        bridges = {
            cell: OPEN_BRIDGE if cell in state.bridges else CLOSED_BRIDGE
            for cell in stage.cells(BRIDGES)
        }
        stage = stage.with_tiles(bridges | dict.fromkeys(stage.cells(START), PLAIN))
        names = ("the steered cube", "the other cube") if state.split else ("the block",) * 2
        pieces = {
            cell: Badge("piece", words=f"under {name}")
            for cell, name in zip(state.cells, names, strict=False)
        }
        return card(
            self._shell,
            "MAP",
            plan(stage, pieces | wiring_badges(stage, self.chosen), self.choose),
            h("p", speech.position(state)),
            h(
                "p.note",
                "Choose a switch to see what it works: + opens a bridge, − closes it and ± toggles"
                " it. Arrow keys walk the map. Columns and rows count from 0 at the top left.",
            ),
        )

    def choose(self, cell: Cell) -> None:
        self.chosen = cell
