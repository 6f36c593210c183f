"""Lays a card over the real screens: marks what it points at, and takes over every control.

It works on the view's tree, so a finger, a key and a screen reader all meet the same guard.
"""

from collections.abc import Callable
from typing import Final

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, blocks, cell_name
from bytefall.games.drop.state import State
from bytefall.ui.drop.features.tutorial.step import Step
from bytefall.ui.drop.features.tutorial.targets import ONWARD, cells, flatten, names_of
from bytefall.ui.widgets.nodes import Child, Node

_CONTROL_OF_MOVE: Final = {
    moves.ARM: "#exploit",
    **{column: f"#drop-{column}" for column in COLUMN_NAMES},
}
_ROOMY: Final = {"#prices", ".level"}  # bare text, which a close frame would crowd
_WIRING: Final = ("on_", "href", "data_signal")


def asked_controls(step: Step) -> list[str]:
    return [step.tap] if step.tap else [_CONTROL_OF_MOVE[move] for move in step.moves]


class Guard:
    """`accept` is called by the control that the card asks for, and `refuse` by any other."""

    def __init__(
        self, step: Step, state: State, accept: Callable[[], object], refuse: Callable[[], object]
    ) -> None:
        self._step, self._accept, self._refuse = step, accept, refuse
        self._asked = {*asked_controls(step)}
        self._framed = {target.removesuffix(ONWARD) for target in step.frames} | self._asked
        self._sections = {name for name in self._framed if name + ONWARD in step.frames}
        self._filled = {*cells(*map(cell_name, blocks(state.board)))}
        self._takes_drop = any(move in COLUMN_NAMES for move in step.moves)

    def cover(self, node: Node, in_section: bool = False) -> Node:
        """A changed copy, since views share nodes between renders."""
        names = {*names_of(node)}
        if node.get("inert") or ".alerts" in names:
            return node
        covered = self._rewire(node, names) | {"_": self._cover_children(node)}
        if in_section or names & self._framed:
            covered["data_framed"] = "roomy" if names & _ROOMY else "close"
        if names & self._filled:
            covered["data_keep_clear"] = True
        if "#board" in names:
            covered["data_dealt"] = bool(self._step.scene)
        return covered

    def _cover_children(self, node: Node) -> list[Child]:
        children: list[Child] = []
        in_section = False
        for child in flatten(node["_"]):
            if not isinstance(child, dict):
                children.append(child)
                continue
            if self._sections:
                names = {*names_of(child)}
                in_section = ".divider" not in names and bool(in_section or names & self._sections)
            children.append(self.cover(child, in_section))
        return children

    def _rewire(self, node: Node, names: set[str]) -> Node:
        if not any(key.startswith(_WIRING) for key in node):
            return node
        if self._takes_drop and names & (self._asked | {".well", ".aim-key"}):
            return node
        if ".aim-key" in names:
            return node | {"data_keys": None}
        if names & self._asked:
            action = self._accept if self._step.tap else node["on_click"]
            return node | {"on_click": action, "data_keys": (node.get("data_keys"), "Enter")}
        listener = "on_outside" if "on_outside" in node else "on_click"
        unwired = {key: value for key, value in node.items() if not key.startswith(_WIRING)}
        return unwired | {listener: self._refuse, "tabindex": -1, "data_silent": True}
