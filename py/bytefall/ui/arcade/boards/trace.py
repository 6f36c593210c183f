"""TRACE's board: closed blocks, numbers and flags."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, Size, cell_name, parse_cell
from bytefall.games.arcade.trace.engine import (
    CLOSED,
    FLAG,
    INFECTED,
    Chorded,
    Cleared,
    Event,
    Flagged,
    Opened,
    State,
    Tripped,
    flag,
    tap,
)
from bytefall.kit.words import counted
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board, CursorAction
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Piece, Scene
from bytefall.ui.shell.stage import Look, Shape, path, text
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Pointer

# What only a finished board shows.
_CAUGHT: Final = "c"
_MISSED: Final = "m"
_WRONG_FLAG: Final = "w"

_WORDS: Final = {
    CLOSED: "closed",
    FLAG: "flagged",
    INFECTED: "infected, and opened",
    _CAUGHT: "infected",
    _MISSED: "infected",
    _WRONG_FLAG: "wrongly flagged",
    "0": "blank",
}
_NUMBER_COLOURS: Final = ("cyan", "green", "orange", "violet", "pink", "blue", "red", "white")


def _closed() -> list[Shape]:
    return [looks.tile(fill="dim", alpha=0.3), looks.tile(stroke="dim", alpha=0.8)]


def _flag(colour: str) -> list[Shape]:
    pennant = path("M.38.22l.36.16-.36.16z", fill=colour, glow=6)
    return [*_closed(), pennant, path("M.38.22v.54M.28.76h.24", stroke=colour, line=2)]


_SHAPES: Final[dict[str, Callable[[], list[Shape]]]] = {
    CLOSED: _closed,
    FLAG: lambda: _flag("accent"),
    INFECTED: lambda: [looks.tile(fill="danger", glow=10), *looks.virus("page", eye="danger")],
    _CAUGHT: lambda: [*looks.plate("accent"), *looks.virus("accent")],
    _MISSED: lambda: [*looks.plate("danger"), *looks.virus("danger")],
    _WRONG_FLAG: lambda: [
        *_flag("layer"),
        path("M.2.2l.6.6M.8.2l-.6.6", stroke="danger", line=2.5),
    ],
    "0": list,
}


@looks.look
def _block(symbol: str) -> Look:
    if symbol in _SHAPES:
        return Look(1, 1, _SHAPES[symbol]())
    return Look(1, 1, [text(symbol, f"hue-{_NUMBER_COLOURS[int(symbol) - 1]}", 0.62, glow=4)])


@looks.look
def _proved(safe: bool) -> Look:
    """A light tile with a tick, or a dark one with a virus, so that no colour is needed."""
    if safe:
        tick = path("M.26.52l.17.18.32-.38", stroke="page", line=3)
        return Look(1, 1, [looks.tile(fill="bit", glow=6), tick])
    edge = looks.tile(stroke="accent", line=2.5, glow=8)
    return Look(1, 1, [looks.tile(fill="board"), edge, *looks.virus("accent")])


@looks.look
def _fatal() -> Look:
    ring = looks.disc(1, 1, 0.72, stroke="danger", line=3.5, glow=8)
    return Look(2, 2, [ring])


@lru_cache(maxsize=64)
def _strip(row: int, symbols: str) -> Scene:
    return {(column, row): (_block(each), column, row, 2) for column, each in enumerate(symbols)}


def _revealed(seen: str, truth: str, won: bool) -> str:
    if truth != INFECTED:
        return _WRONG_FLAG if seen == FLAG else seen
    if seen == INFECTED:
        return seen
    return _CAUGHT if won or seen == FLAG else _MISSED


class TraceBoard(Board[State, Event]):
    held = True
    zooms_beyond = Size(10, 14)
    flagging = False
    _pressed: Cell | None = None

    def lay_out(self) -> Layout:
        return Layout(self.state.size.columns, self.state.size.rows)

    def advice(self) -> str:
        return "TAP TO FLAG. HOLD TO OPEN" if self.flagging else "TAP TO OPEN. HOLD TO FLAG"

    def scene(self) -> Scene:
        columns, rows, *_ = self.layout
        scene: Scene = {"floor": (looks.floor(columns, rows), 0, 0, 0)}
        if self._pressed:
            scene["pressed"] = (looks.wash("bit", 0.35), *self._pressed, 3)
        return scene

    def strips(self) -> list[Scene]:
        return [_strip(row, self._symbols(row)) for row in range(self.layout.rows)]

    def first_cursor(self) -> Cell:
        return self.state.settings.start

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Flagged(cell, planted):
                motion.say(f"{cell_name(cell)} {'flagged' if planted else 'unflagged'}.")
                motion.sound("land", 12 if planted else 5)
                motion.pop(cell, scale=1.7 if planted else 0.8)
            case Chorded((column, row)):
                motion.flash((column - 1, row - 1), "dim", 3, 3)
            case Opened(wave, blocks):
                self._open(motion, wave, blocks)
            case Cleared(infected):
                self._uncover(motion, infected, "accent")
            case Tripped(fatal, infected, _):
                motion.say(f"{cell_name(fatal[0])} was infected.")
                motion.sound("rise")
                motion.jolt()
                for cell in fatal:
                    motion.pop(cell, scale=2)
                    motion.burst(cell, "danger", 6)
                motion.wait(350)
                self._uncover(motion, infected, "danger")

    def describe_row(self, row: int) -> tuple[str, ...]:
        words = [_WORDS.get(symbol, symbol) for symbol in self._symbols(row)]
        if self.hint:
            for quality, cells in (("safe", self.hint.safe), ("infected", self.hint.infected)):
                for column in (column for column, at in cells if at == row):
                    words[column] += f", proved {quality}"
        return tuple(words)

    def hint_marks(self, hint: Hint) -> Scene:
        marks = super().hint_marks(hint)
        for safe, cells in ((True, hint.safe), (False, hint.infected)):
            marks |= {("hint", cell): (_proved(safe), *cell, MARKS) for cell in cells}
        return marks

    def move_mark(self, move: str, *, better: bool) -> Piece:
        column, row = parse_cell(move, self.layout.columns, self.layout.rows)
        return (_fatal(), column - 0.5, row - 0.5, MARKS + 1)

    def figures(self) -> dict[str, str]:
        return {"INFECTED": str(0 if self.state.status == "won" else self.state.flags_left)}

    def progress(self, state: State) -> float:
        seen = "".join(state.seen)
        unopened = sum(map(seen.count, (CLOSED, FLAG, INFECTED)))
        return (len(seen) - unopened) / (len(seen) - state.size.infected)

    def why_lost(self) -> str:
        opened = [
            cell_name((column, row))
            for row, symbols in enumerate(self.state.seen)
            for column, symbol in enumerate(symbols)
            if symbol == INFECTED
        ]
        return f"You opened {' and '.join(opened)}."

    def tools(self) -> Child:
        label = "TAP: FLAG" if self.flagging else "TAP: OPEN"
        return button(label, self._switch_tool, data_lit=self.flagging, data_keys=controls.TOOL)

    def cursor_actions(self) -> list[CursorAction]:
        return [
            ("Open", controls.USE, lambda: self._use(self.cursor, flagging=False)),
            ("Flag", controls.FLAG, lambda: self._use(self.cursor, flagging=True)),
        ]

    def touch(self, pointer: Pointer) -> None:
        cell = (pointer.column, pointer.row)
        pressed, self._pressed = self._pressed, None
        if pointer.phase == "down" and pointer.secondary:
            self._use(cell, flagging=True)
        elif pointer.phase == "down":
            self._pressed = cell
        elif cell == pressed:
            self._use(cell, flagging=self.flagging != (pointer.phase == "hold"))

    def let_go(self) -> None:
        self._pressed = None

    def _symbols(self, row: int) -> str:
        state = self.state
        if state.status == "playing":
            return state.seen[row]
        pairs = zip(state.seen[row], state.settings.rows[row], strict=True)
        return "".join(_revealed(seen, truth, state.status == "won") for seen, truth in pairs)

    def _switch_tool(self) -> None:
        self.flagging = not self.flagging

    def _use(self, cell: Cell, *, flagging: bool) -> None:
        symbol = self.state.seen[cell[1]][cell[0]]
        if flagging and symbol in (CLOSED, FLAG):
            self.play(flag(cell))
        elif symbol != "0":
            self.play(tap(cell))

    def _open(self, motion: Motion, wave: int, blocks: tuple[tuple[Cell, int], ...]) -> None:
        if wave == 0:
            for cell, number in blocks:
                motion.say(f"{cell_name(cell)}: {number or 'blank'}.")
                motion.burst(cell, "dim", 3)
        else:
            motion.say(f"{counted(len(blocks), 'more block')}.")
            motion.wait(35)
        motion.sound("tick" if wave else "crack", RISING[min(wave, len(RISING) - 1)])
        for cell, _ in blocks:
            motion.pop(cell)

    def _uncover(self, motion: Motion, infected: tuple[Cell, ...], colour: str) -> None:
        for cell in infected:
            motion.pop(cell)
            motion.burst(cell, colour, 2)
            motion.wait(450 / len(infected))
