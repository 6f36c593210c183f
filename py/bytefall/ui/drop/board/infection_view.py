"""The infections' displays, laid over the board. All their idle motion is in the style sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple, Protocol

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, Cell, blocks, cell_name
from bytefall.games.drop.infections import Creditor, blocked_column, locked_bits
from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import Popup, State
from bytefall.ui.drop.board.pixels import PICTURES, lamps
from bytefall.ui.drop.board.signs import HACKER, SIGNS, Frames, Sign
from bytefall.ui.drop.board.veil import POPUP_HEIGHT, POPUP_WIDTH, popup_corner, spot, veil_of
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h


class Victim(Protocol):
    """Whoever is at the board."""

    def play(self, move: str) -> object: ...

    def pay(self, creditor: Creditor) -> object: ...


class _Scene(NamedTuple):
    shown: State
    latest: State  # ahead of `shown` while the canvas plays a move
    table: Victim | None

    @property
    def size(self) -> int:
        return len(self.shown.board)

    def paying(self, creditor: Creditor) -> dict[str, Any]:
        """The attributes of a button that pays."""
        return {"on_click": partial(self.table.pay, creditor)} if self.table else {"disabled": True}

    def stays_marked(self, cell: Cell) -> bool:
        """A mark on a bit steps aside while the canvas moves that bit."""
        block = blocks(self.latest.board).get(cell)
        return block is not None and bool(block.lock or block.infected)


def infection_layer(shown: State, latest: State, table: Victim | None) -> Child:
    """Without a table, as in a replay, nothing can be pressed."""
    if not (shown.infections or shown.popups or shown.tainted):
        return None
    scene = _Scene(shown, latest, table)
    alarms = [
        h("div.spot.taint", style=spot(cell, scene.size))
        for cell, block in blocks(shown.board).items()
        if block.infected and scene.stays_marked(cell)
    ]
    displays = [
        display(scene, SIGNS[name][running.look])
        for name, display in _DISPLAYS.items()
        if (running := shown.infection(name))
    ]
    return [alarms, displays, [_popup(scene, popup) for popup in shown.popups]]


def watcher(state: State) -> Child:
    """SPYWARE, in the place of the current bit."""
    spyware = state.infection("SPYWARE")
    if spyware is None:
        return None
    sign = SIGNS["SPYWARE"][spyware.look]
    label = h("span.hidden", "hidden by SPYWARE")
    return _display("span.watcher", sign, _face(sign.frames), _words(sign.words), label)


def hacker(state: State) -> Child:
    return h("span.hacker", _face(HACKER)) if state.infections else None


def _display(selector: str, sign: Sign, *children: Child, **attributes: Any) -> Node:
    look = {"data_ink": sign.ink, "data_ground": sign.ground, "data_motion": sign.motion}
    return h(f"{selector}.sign", children, **look, **attributes)


def _face(frames: Frames) -> Node:
    shown = [h("span", frame) if isinstance(frame, str) else lamps(frame) for frame in frames]
    return h("span.frames", shown, aria_hidden=True)


def _words(words: str) -> Node:
    return h("span.slogan", h("span", words), aria_hidden=True)


def _malware(scene: _Scene, sign: Sign) -> Child:
    board, junk, face = scene.shown.board, sign.words, _face(sign.frames)
    at_rest = blocks(board) if board == scene.latest.board else {}
    flickers = [
        h("span.spot.junk", junk[at % len(junk)], style=spot(cell, scene.size) | {"--at": str(at)})
        for at, (cell, block) in enumerate(at_rest.items())
        if block.kind == "bit"
    ]
    top_row = spot((0, scene.size), scene.size, wide=scene.size)
    strip = _display("div.spot.strip", sign, face, _words("MALWARE"), face, style=top_row)
    return h("div", flickers, strip, data_ink=sign.ink, aria_hidden=True, key="malware")


def _ransomware(scene: _Scene, sign: Sign) -> Child:
    veil = veil_of(scene.shown)
    return [
        _display(
            "button.spot.ransom",
            sign,
            _face(sign.frames),
            h("span.value", f"[{'?' if veil.scrambled else bit.number}]", aria_hidden=True),
            h("span.owed", emblem("KEYS"), bit.ransom, aria_hidden=True),
            h("span.hidden", f"Ransom {cell_name(cell)}, {veil.name(cell, bit)}: "),
            h("span.hidden", f"{bit.ransom} KEYS owed"),
            title=sign.words,
            style=spot(cell, scene.size),
            key=cell_name(cell),
            **scene.paying(cell),
        )
        for cell, bit in locked_bits(scene.shown.board).items()
        if scene.stays_marked(cell) and cell not in veil.covered
    ]


def _adware(scene: _Scene, sign: Sign) -> Child:
    column, size = blocked_column(scene.shown), scene.size
    if column is None:
        return None
    return _display(
        "button.spot.squatter",
        sign,
        h("span.stamp", lamps(PICTURES["ad"])),
        _face(sign.frames),
        _words(sign.words),
        h("span.hidden", f"ADWARE over column {COLUMN_NAMES[column]}. Pressing it costs KEYS."),
        style=spot((column, size - 1), size, tall=size),
        key="squatter",
        **scene.paying("ADWARE"),
    )


def _cryptojacker(scene: _Scene, sign: Sign) -> Child:
    return _display(
        "button.spot.strip",
        sign,
        h("span.getaway", h("span", sign.words), _face(sign.frames), aria_hidden=True),
        h("span.hidden", "CRYPTOJACKER. Pressing it costs KEYS."),
        style=spot((0, scene.size), scene.size, wide=scene.size),
        key="jacker",
        **scene.paying("CRYPTOJACKER"),
    )


def _popup(scene: _Scene, popup: Popup) -> Node:
    sign, table = SIGNS["SCAREWARE"][popup.look], scene.table
    contents = [_face(sign.frames), _words(sign.words)]
    # One that has outlived its infection asks for nothing.
    bait = h("div.bait", contents, role="img", aria_label=sign.words)
    if scene.shown.infection("SCAREWARE"):
        label = f"{sign.words}. Pressing it costs KEYS."
        bait = h("button.bait", contents, h("span.hidden", label), **scene.paying("SCAREWARE"))
    close = table and partial(table.play, moves.close(popup.number))
    return _display(
        "div.spot.scare",
        sign,
        bait,
        h("button.shut", icon("close"), on_click=close, aria_label="Close the pop-up"),
        style=spot(popup_corner(popup, scene.size), scene.size, POPUP_WIDTH, POPUP_HEIGHT),
        key=f"scare {popup.number}",
    )


# From the back to the front.
_DISPLAYS: Final[dict[InfectionName, Callable[[_Scene, Sign], Child]]] = {
    "MALWARE": _malware,
    "RANSOMWARE": _ransomware,
    "ADWARE": _adware,
    "CRYPTOJACKER": _cryptojacker,
}
