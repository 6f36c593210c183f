"""CHECKSUM's board: givens, entries and pencil marks."""

from functools import partial

from bytefall.games.arcade.checksum.engine import (
    CONFIRM,
    Erased,
    Event,
    Failed,
    Marked,
    State,
    Wrote,
    erase,
    mark,
    write,
)
from bytefall.games.arcade.checksum.grid import DIGITS, EMPTY, SIDE, cell_of
from bytefall.games.arcade.common import cell_name
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Scene
from bytefall.ui.look.bits import coloured_face, glyph_shapes
from bytefall.ui.look.numbers import by_numbers, fill_of, ink_of
from bytefall.ui.shell.stage import Look, Shape, by_style, path, rect, text
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Pointer, h


def _backing(colour: str) -> Shape:
    """Goes under a coloured number, whose contrast the cursor's lit lines would lower."""
    return rect(inset=3, radius=3, fill=colour)


@looks.look
def _number(digit: str, given: bool) -> Look:
    number, colour = int(digit), "prose" if given else "hue-cyan"
    plain = [text(digit, colour, 0.62, glow=0 if given else 6)]
    themed = by_style(plain, glyph=glyph_shapes(number, colour))
    coloured = [
        _backing(fill_of(number) if given else "board"),
        coloured_face(number, [text(digit, ink_of(number), 0.62)]),
    ]
    # The line under an entry tells it from a given without colour.
    underline = [] if given else [path("M.36.86h.28", stroke="hue-cyan", alpha=0.6)]
    return Look(1, 1, [by_numbers([themed], coloured), *underline])


@looks.look
def _pencilled(digits: str) -> Look:
    def mark(digit: str, colour: str) -> Shape:
        row, column = divmod(int(digit) - 1, 3)
        return text(digit, colour, 0.3, (0.22 + 0.28 * column, 0.21 + 0.29 * row))

    plain = [mark(digit, "hue-cyan") for digit in digits]
    coloured = [_backing("board"), *(mark(digit, ink_of(int(digit))) for digit in digits)]
    return Look(1, 1, [by_numbers(plain, coloured)])


class ChecksumBoard(Board[State, Event]):
    pencilling = False

    def lay_out(self) -> Layout:
        return Layout(SIDE, SIDE)

    def advice(self) -> str:
        return "NUMBERS ARE NOW PENCIL MARKS" if self.pencilling else "PICK A SQUARE, THEN A NUMBER"

    def scene(self) -> Scene:
        state = self.state
        scene: Scene = {"paper": (looks.ruling(SIDE, SIDE, 3), 0, 0, 3)}
        for square, digit in enumerate(state.grid):
            if digit != EMPTY:
                face = _number(digit, state.settings.givens[square] != EMPTY)
            elif state.marks[square]:
                face = _pencilled(state.marks[square])
            else:
                continue
            cell = cell_of(square)
            scene[cell] = (face, *cell, 2)
        if self.live:
            column, row = self.cursor
            scene["row"] = (looks.wash("bit", 0.08, SIDE, 1), 0, row, 1)
            scene["column"] = (looks.wash("bit", 0.08, 1, SIDE), column, 0, 1)
            scene["box"] = (looks.wash("bit", 0.08, 3, 3), column // 3 * 3, row // 3 * 3, 1)
            scene["cursor"] = (looks.cursor(), column, row, MARKS + 1)
        return scene

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Wrote(cell, digit, _):
                motion.say(f"{digit} at {cell_name(cell)}.")
                motion.sound("land", RISING[int(digit)])
                motion.pop(cell, scale=1.6)
                if EMPTY not in self.state.grid:
                    motion.announce("The grid is full: confirm it")
            case Marked(cell, digit, on):
                motion.say(f"Note {digit} {'on' if on else 'off'} at {cell_name(cell)}.")
                motion.sound("tick", 7 if on else 0)
                motion.pop(cell, scale=0.85)
            case Erased(cell):
                motion.say(f"{cell_name(cell)} erased.")
                motion.sound("crack")
                motion.burst(cell, "hue-cyan", 3)
            case Failed():
                motion.announce("Checksum failed")
                motion.sound("warn")
                motion.jolt()
                motion.flash((0, 0), "danger", SIDE, SIDE)

    def describe_row(self, row: int) -> tuple[str, ...]:
        return tuple([self._describe(square) for square in range(row * SIDE, (row + 1) * SIDE)])

    def figures(self) -> dict[str, str]:
        return {"EMPTY": str(self.state.grid.count(EMPTY)), "FAILED": str(self.state.failures)}

    def progress(self, state: State) -> float:
        return 1 - state.grid.count(EMPTY) / state.settings.givens.count(EMPTY)

    def keypad(self) -> Child:
        dead, used_up = not self.live, self.state.used_up
        keys = [
            button(
                digit,
                partial(self._enter, digit),
                ".arcade-key",
                data_keys=controls.DIGITS[digit],
                data_keypad=digit == "5",
                data_number=digit,
                data_spent=digit in used_up,
                data_silent=True,
                disabled=dead,
            )
            for digit in DIGITS
        ]
        notes = {"aria_pressed": self.pencilling, "data_keys": controls.NOTES}
        confirm = {"data_lit": EMPTY not in self.state.grid, "data_keys": controls.SUBMIT}
        return [
            h("div.row.arcade-keys", keys, data_pencil=self.pencilling),
            h(
                "div.row",
                button("NOTES", self._switch_pencil, "", disabled=dead, **notes),
                button("ERASE", self._erase, disabled=dead, data_keys=controls.ERASE),
                button("CONFIRM", partial(self.play, CONFIRM), "", disabled=dead, **confirm),
            ),
        ]

    def touch(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.shell.browser.sound.play("tick")

    def _describe(self, square: int) -> str:
        state = self.state
        if state.settings.givens[square] != EMPTY:
            return f"given {state.grid[square]}"
        if state.grid[square] != EMPTY:
            return state.grid[square]
        return f"notes {' '.join(state.marks[square])}" if state.marks[square] else "empty"

    def _enter(self, digit: str) -> None:
        self.play((mark if self.pencilling else write)(self.cursor, digit))

    def _erase(self) -> None:
        self.play(erase(self.cursor))

    def _switch_pencil(self) -> None:
        self.pencilling = not self.pencilling
