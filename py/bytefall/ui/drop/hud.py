"""The boxes over the board."""

from bytefall.games.drop.state import State
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.drop.readout import Readout


def hud(state: State, readout: Readout, best: int) -> Node:
    rise_mark = h("span.rise-mark", "=====", aria_hidden=True)
    return h(
        "dl.hud",
        _box("best", "BEST", f"{best:,}"),
        _box("score", "SCORE", f"{readout.score:,}"),
        _current(state),
        _box("rise", "ENCRYPT IN", [readout.drops_to_rise, rise_mark]),
        _box("chain", "CHAIN", f"×{readout.chain}", lit=readout.chain > 1),
        data_rise_due=readout.drops_to_rise <= 1,
    )


def _box(name: str, label: str, value: Child, lit: bool = False) -> Node:
    return h(f"div.hud-box.hud-{name}", h("dt", label), h("dd", value), data_lit=lit)


def _current(state: State) -> Node:
    upcoming = state.queue[1 : 1 + state.difficulty.previews]
    next_strip = [h("dt.next", "NEXT"), h("dd.next", [f"[{bit}]" for bit in upcoming])]
    return h(
        "div.hud-box.hud-current",
        h("dt", "CURRENT"),
        h("dd", h("span.piece", state.queue[0], key=state.drops)),
        next_strip if upcoming else None,
    )
