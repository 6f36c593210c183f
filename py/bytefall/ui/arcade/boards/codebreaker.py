"""CODEBREAKER's board: tries stack from the bottom up, toward the hidden code."""

from functools import partial
from typing import Any, Final

from bytefall.games.arcade.codebreaker.engine import (
    Cracked,
    Event,
    LockedOut,
    Pips,
    Repeated,
    State,
    Tried,
)
from bytefall.games.arcade.common import Cell
from bytefall.games.rules import Refused
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board
from bytefall.ui.arcade.motion import Layout, Motion, Scene
from bytefall.ui.shell.stage import Look, path, text
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Pointer, h

_WIDTH: Final = 1.5  # of a bit
_CODE_ROW: Final = -1.35
_PIP_WIDTH: Final = 0.56
_PIP_MS: Final = 170
_CROSS: Final = "M.15.37l.26.26M.41.37l-.26.26"

_PIPS: Final[dict[str, dict[str, Any]]] = {
    "lit": {"fill": "accent", "glow": 8},
    "hollow": {"stroke": "prose", "line": 2},
}
_SQUARES: Final = {
    "lit": "\N{LARGE GREEN SQUARE}",
    "hollow": "\N{LARGE YELLOW SQUARE}",
    "dark": "\N{BLACK LARGE SQUARE}",
}


@looks.look
def _pip(kind: str) -> Look:
    if kind == "dark":
        cover = looks.disc(_PIP_WIDTH / 2, 0.5, 0.24, fill="board")  # hides the socket
        return Look(_PIP_WIDTH, 1, [cover, path(_CROSS, stroke="dim", line=2)])
    return Look(_PIP_WIDTH, 1, [looks.disc(_PIP_WIDTH / 2, 0.5, 0.19, **_PIPS[kind])])


@looks.look
def _sockets(count: int) -> Look:
    rings = [looks.disc((at + 0.5) * _PIP_WIDTH, 0.5, 0.19, stroke="grid") for at in range(count)]
    return Look(count * _PIP_WIDTH, 1, rings)


@looks.look
def _secret() -> Look:
    frame = [looks.tile(_WIDTH, fill="layer-fill"), looks.tile(_WIDTH, stroke="layer", dash=(4, 3))]
    return Look(_WIDTH, 1, [*frame, text("?", "layer-ink", 0.58, (_WIDTH / 2, 0.5))])


def _kinds(pips: Pips) -> list[str]:
    return [kind for kind, count in zip(Pips._fields, pips, strict=True) for _ in range(count)]


def _in_words(pips: Pips) -> str:
    return f"{pips.lit} in the right place, {pips.hollow} elsewhere"


def pips_as_squares(state: State) -> str:
    return "\n".join("".join(_SQUARES[kind] for kind in _kinds(pips)) for _, pips in state.tries)


class CodebreakerBoard(Board[State, Event]):
    typed = True
    has_axes = False

    _draft = (0, "")  # which try is being typed, and its bits so far

    @property
    def entry(self) -> str:
        number, bits = self._draft
        return bits if number == len(self.state.tries) else ""

    def lay_out(self) -> Layout:
        lock = self.state.lock
        pips = 0.3 + lock.length * _PIP_WIDTH
        return Layout(lock.length, lock.tries, 0.9, -_CODE_ROW, pips, _WIDTH)

    def advice(self) -> str:
        return "LIT: RIGHT PLACE. HOLLOW: ELSEWHERE"

    def scene(self) -> Scene:
        state, (columns, rows, *_) = self.state, self.layout
        playing = state.status == "playing"
        scene: Scene = {"floor": (looks.floor(columns, rows, _WIDTH), 0, 0, 0)}
        for place, bit in enumerate(state.settings.code):
            face = _secret() if playing else looks.bit(int(bit), _WIDTH)
            scene["code", place] = (face, place, _CODE_ROW, 2)
        for number in range(rows):
            colour = "accent" if playing and number == len(state.tries) else "dim"
            numeral = looks.label(str(number + 1), colour, 0.4, 0.8)
            scene["sockets", number] = (_sockets(columns), *self._pip_at(number, 0), 1)
            scene["number", number] = (numeral, -0.9 / _WIDTH, self._row(number), 1)
        for number, (bits, pips) in enumerate(state.tries):
            scene |= self._bits(number, bits)
            for at, kind in enumerate(_kinds(pips)):
                scene["pip", number, at] = (_pip(kind), *self._pip_at(number, at), 2)
        if playing:
            light = looks.wash("bit", 0.12, columns * _WIDTH)
            scene["entry"] = (light, 0, self._row(len(state.tries)), 1)
            scene |= self._bits(len(state.tries), self.entry)
        return scene

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Tried(number, bits, pips):
                motion.say(f"Try {number + 1}, {' '.join(bits)}: {_in_words(pips)}.")
                motion.sound("land")
                for place in range(len(bits)):
                    motion.pop((place, self._row(number)), scale=1.15)
                for at, kind in enumerate(_kinds(pips)):
                    motion.wait(_PIP_MS)
                    motion.pop(("pip", number, at), scale=2)
                    motion.sound("clear" if kind == "lit" else "tick", RISING[at])
            case Cracked(code, _) | LockedOut(code):
                motion.say(f"The code was {' '.join(code)}.")
                for place in range(len(code)):
                    motion.wait(110)
                    motion.pop(("code", place))
                    motion.burst((place + 0.15, _CODE_ROW), "layer")
                    motion.sound("crack", RISING[place])

    def act_out_refusal(self, motion: Motion, refusal: Refused) -> None:
        number = refusal.row if isinstance(refusal, Repeated) else len(self.state.tries)
        motion.flash((0, self._row(number)), "danger", self.layout.columns)

    def describe_row(self, row: int) -> tuple[str, ...]:
        number, tries = self._row(row), self.state.tries
        if number < len(tries):
            bits, pips = tries[number]
            return tuple(f"{bit}. Try {number + 1}: {_in_words(pips)}" for bit in bits)
        typed = self.entry if number == len(tries) else ""
        return (*typed, *["empty"] * (self.layout.columns - len(typed)))

    def figures(self) -> dict[str, str]:
        return {"TRIES": str(len(self.state.tries)), "LEFT": str(self.state.tries_left)}

    def progress(self, state: State) -> float:
        return max((pips.lit for _, pips in state.tries), default=0) / self.layout.columns

    def why_lost(self) -> str:
        return f"The code was {' '.join(self.state.settings.code)}."

    def keypad(self) -> Child:
        dead = not self.live
        keys = [
            button(
                bit,
                partial(self._type, bit),
                f".arcade-key.{looks.HUES[int(bit) - 1]}",
                data_keys=controls.DIGITS[bit],
                data_keypad=bit == "1",
                disabled=dead,
            )
            for bit in self.state.lock.bits
        ]
        ready = len(self.entry) == self.layout.columns
        return [
            h("div.row.arcade-keys", keys),
            h(
                "div.row",
                button("DELETE", self._delete, data_keys=controls.ERASE, disabled=dead),
                button(
                    "ENTER", self._enter, data_keys=controls.SUBMIT, data_lit=ready, disabled=dead
                ),
            ),
        ]

    def touch(self, pointer: Pointer) -> None:
        """A tap on a bit of an earlier try types it again."""
        number = self._row(pointer.row)
        if pointer.phase == "down" and number < len(self.state.tries):
            self._type(self.state.tries[number].bits[pointer.column])

    def cell_of_hint(self, cell: Cell) -> Cell:
        return cell[0], self._row(cell[1])

    def _row(self, number: int) -> int:
        """The row of a try, and also the try of a row."""
        return self.layout.rows - 1 - number

    def _pip_at(self, number: int, at: int) -> tuple[float, int]:
        return self.layout.columns + (0.3 + at * _PIP_WIDTH) / _WIDTH, self._row(number)

    def _bits(self, number: int, bits: str) -> Scene:
        row = self._row(number)
        return {(at, row): (looks.bit(int(bit), _WIDTH), at, row, 2) for at, bit in enumerate(bits)}

    def _type(self, bit: str) -> None:
        if len(self.entry) == self.layout.columns:
            self.shell.feedback.refuse("The row is full: ENTER or DELETE")
        else:
            self._edit(self.entry + bit)

    def _delete(self) -> None:
        self._edit(self.entry[:-1])

    def _edit(self, entry: str) -> None:
        self._draft = (len(self.state.tries), entry)
        self.shell.browser.say(" ".join(entry) or "Empty.")
        self.redraw()

    def _enter(self) -> None:
        if len(self.entry) < self.layout.columns:
            self.shell.feedback.refuse(f"A try needs {self.layout.columns} bits")
        else:
            self.play(self.entry)
