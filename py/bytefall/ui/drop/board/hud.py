"""The boxes over the board."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bytefall.career.drop.purse import Purse
from bytefall.games.drop import moves
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.infection_view import hacker, watcher
from bytefall.ui.drop.board.readout import Readout
from bytefall.ui.drop.controls import SNIFF
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.look.pieces import defrag, glyph_picture
from bytefall.ui.widgets.clock import countdown
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

Play = Callable[[str], object]

_FEW_BITS: Final = 5


HURRY_MS: Final = 10_000


class TimeLeft(NamedTuple):
    ms: int
    running: bool


def hud(
    state: State,
    readout: Readout,
    rival: tuple[str, int | str],
    play: Play | None = None,
    time_left: TimeLeft | None = None,
    gauge: Child = None,
) -> Node:
    """`rival` is the score to beat, with its label. `play` takes PACKET SNIFFER's moves.

    A replay has no `time_left`.
    """
    rival_label, rival_score = rival
    gains = amounts(Purse(*readout.gained), "+") if readout.gained else None
    score_label = "SCORE \N{MINUS SIGN}" if state.tainted else "SCORE"
    return h(
        "dl.hud",
        hud_box(
            "best", rival_label, rival_score if isinstance(rival_score, str) else f"{rival_score:,}"
        ),
        hud_box("score", score_label, [f"{readout.score:,}", gauge]),
        current_box(state, play, _limit(state, time_left)),
        _pressure(state, readout),
        hud_box("chain", "CHAIN", [f"×{readout.chain}", gains], lit=readout.chain > 1),
        data_rise_due=readout.drops_to_rise <= 1,
        data_tainted=state.tainted,
    )


def _pressure(state: State, readout: Readout) -> Node:
    """The drops until the next rise, or what a mode without rises counts instead."""
    mode = state.mode
    if mode.rises:
        mark = h("span.rise-mark", "=====", aria_hidden=True)
        return hud_box("rise", "ENCRYPT IN", [readout.drops_to_rise, mark])
    if mode.layer_rows:
        return hud_box("rise", "LAYERS LEFT", readout.layers)
    if mode.puzzle:
        return hud_box("rise", "BITS LEFT", state.bits_left)
    return hud_box("rise", "ENCRYPT IN", "-")


def _limit(state: State, time_left: TimeLeft | None) -> Child:
    """The strip under CURRENT, in a game that ends when its time or its bits run out."""
    value: Child
    if time_left:
        ms, running = time_left
        label, value, low = "TIME", countdown(ms, running=running), ms <= HURRY_MS
    elif state.mode.bits and (bits := state.bits_left) is not None:
        label, value, low = "BITS LEFT", bits, bits <= _FEW_BITS
    else:
        return None
    return [h("dt.next.limit", label, data_low=low), h("dd.next.limit", value, data_low=low)]


def hud_box(name: str, label: str, value: Child, lit: bool = False) -> Node:
    blocks = defrag(name, moves=False)
    return h(f"div.hud-box.hud-{name}", h("dt", label), h("dd", value, blocks), data_lit=lit)


def current_box(state: State, play: Play | None, limit: Child = None) -> Node:
    bits = visible_bits(state)
    upcoming = bits[:-1] if state.armed else bits[1:]
    next_strip = [
        h("dt.next", f"@{state.keylogger}" if state.keylogger else "NEXT"),
        h("dd.next", [h("span", f"[{bit or '?'}]", data_number=bit) for bit in upcoming]),
    ]
    sniffing = state.sniffs > 0 and not state.armed
    return h(
        "div.hud-box.hud-current",
        h("dt", "CURRENT"),
        h(
            "dd",
            _piece(state, bits[0]) if bits else h("span.piece", "\N{NO-BREAK SPACE}"),
            hacker(state),
            defrag("current", moves=False),
            _sniffer(play) if sniffing and play else None,
        ),
        next_strip if upcoming else None,
        limit,
        data_crowded=bool(upcoming and limit),
        data_lit=bool(state.armed) or sniffing,
    )


def _piece(state: State, number: int | None) -> Child:
    if state.armed:
        return h("span.piece", emblem(state.armed), h("span.hidden", state.armed), key=state.armed)
    if number is None:
        return watcher(state)
    face = glyph_picture(number), h("b", number)
    return h("span.piece", face, key=state.drops, data_number=number)


def _sniffer(play: Play) -> Child:
    return [
        h(
            f"button.sniff.{way}",
            icon(way),
            on_click=partial(play, move),
            aria_label=f"Number {way}",
            data_keys=SNIFF[way],
        )
        for way, move in (("up", moves.SNIFF_UP), ("down", moves.SNIFF_DOWN))
    ]
