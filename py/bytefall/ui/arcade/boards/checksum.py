"""CHECKSUM's board: givens, entries and pencil marks, and what its tools add."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import Final

from bytefall.games.arcade.checksum.engine import (
    CONFIRM,
    Erased,
    Event,
    Failed,
    Marked,
    State,
    Wrote,
)
from bytefall.games.arcade.checksum.grid import EMPTY, SIDE, SQUARES, cell_of, square_of, twins_of
from bytefall.games.arcade.common import Cell, Diagram, cell_name
from bytefall.games.arcade.wording import named
from bytefall.kit.words import counted
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board, CursorAction
from bytefall.ui.arcade.checksum import faces
from bytefall.ui.arcade.checksum.diagram import over_the_board
from bytefall.ui.arcade.checksum.glossary import open_lesson
from bytefall.ui.arcade.checksum.hand import Hand
from bytefall.ui.arcade.checksum.keypad import Actions, keypad
from bytefall.ui.arcade.checksum.lessons import LESSONS
from bytefall.ui.arcade.checksum.tools import CLASHES, LIGHT, NUMBER_FIRST, SEVERAL, TOOLS, Tool
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Scene
from bytefall.ui.widgets.buttons import Action
from bytefall.ui.widgets.nodes import Child, Pointer

_MOST_TOLD: Final = 9  # pencil marks that one move changes; more are only counted


class ChecksumBoard(Board[State, Event]):
    _stroke: tuple[int, bool] | None = None  # where a finger landed, and whether it selects

    @cached_property
    def hand(self) -> Hand:
        return Hand(self._uses)

    def lay_out(self) -> Layout:
        return Layout(SIDE, SIDE)

    def advice(self) -> str:
        hand = self.hand
        if hand.selection:
            return f"{counted(len(hand.selection), 'square')} selected".upper()
        if hand.selecting:
            return "PICK THE SQUARES TO SELECT"
        if hand.picked:
            return f"PICK A SQUARE TO {'NOTE' if hand.pencilling else 'WRITE'} {hand.picked}"
        if hand.pencilling:
            return "NUMBERS ARE NOW PENCIL MARKS"
        if self.gives_aid and not self.state.moves:
            return "AN AID IS ON: THIS GAME COUNTS AS AIDED"
        if self._uses(NUMBER_FIRST):
            return "PICK A NUMBER, THEN ITS SQUARES"
        return "PICK A SQUARE, THEN A NUMBER"

    @property
    def gives_aid(self) -> bool:
        return any(tool.is_aid and self._uses(tool) for tool in TOOLS)

    def scene(self) -> Scene:
        state = self.state
        notes = ("",) * SQUARES if self._diagram else self.hand.notes(state)
        scene: Scene = {"paper": (looks.ruling(SIDE, SIDE, 3), 0, 0, 3)}
        for square, digit in enumerate(state.grid):
            if digit != EMPTY:
                face = faces.number(digit, state.settings.givens[square] != EMPTY)
            elif notes[square]:
                face = faces.pencilled(notes[square])
            else:
                continue
            cell = cell_of(square)
            scene[cell] = (face, *cell, 2)
        if self.live and not self._diagram:
            column, row = self.cursor
            scene["row"] = (looks.wash("bit", 0.08, SIDE, 1), 0, row, 1)
            scene["column"] = (looks.wash("bit", 0.08, 1, SIDE), column, 0, 1)
            scene["box"] = (looks.wash("bit", 0.08, 3, 3), column // 3 * 3, row // 3 * 3, 1)
            scene["cursor"] = (looks.cursor(), column, row, MARKS + 1)
            scene |= self._marks_of_tools(notes)
        return scene

    def overlay(self) -> Child:
        return over_the_board(self._diagram) if self._diagram else None

    def lesson(self, technique: str) -> Action | None:
        return partial(open_lesson, self.shell, technique) if technique in LESSONS else None

    def act_out(self, motion: Motion, event: Event) -> None:
        is_first = not motion.words  # the squares of one move make one sound
        match event:
            case Wrote(cell, digit, _):
                twins = self._twins(square_of(cell))
                motion.say(f"{digit} at {cell_name(cell)}{twins and f', {twins}'}.")
                motion.pop(cell, scale=1.6)
                if is_first:
                    motion.sound("land", RISING[int(digit)])
                if is_first and EMPTY not in self.state.grid:
                    motion.announce("The grid is full: confirm it")
            case Marked(changes):
                _act_out_marks(motion, changes)
                if is_first:
                    motion.sound("tick", 7 if changes[-1][2] else 0)
            case Erased(cell):
                motion.say(f"{cell_name(cell)} erased.")
                motion.burst(cell, "hue-cyan", 3)
                if is_first:
                    motion.sound("crack")
            case Failed():
                motion.announce("Checksum failed")
                motion.sound("warn")
                motion.jolt()
                motion.flash((0, 0), "danger", SIDE, SIDE)

    def describe_row(self, row: int) -> tuple[str, ...]:
        notes = self._diagram.candidates if self._diagram else self.hand.notes(self.state)
        selection = self.hand.selection
        descriptions = []
        for square in range(row * SIDE, (row + 1) * SIDE):
            content = self._content(square, notes[square])
            parts = (content, self._twins(square), "selected" if square in selection else "")
            descriptions.append(", ".join(filter(None, parts)))
        return tuple(descriptions)

    def figures(self) -> dict[str, str]:
        return {"EMPTY": str(self.state.grid.count(EMPTY)), "FAILED": str(self.state.failures)}

    def progress(self, state: State) -> float:
        return 1 - state.grid.count(EMPTY) / state.settings.givens.count(EMPTY)

    def keypad(self) -> Child:
        erase, confirm = partial(self._enter, ""), partial(self.play, CONFIRM)
        actions = Actions(self._press, erase, self._switch_selecting, confirm)
        return keypad(self.shell, self.state, self.hand, actions)

    def cursor_actions(self) -> list[CursorAction]:
        if self.hand.selecting:
            return [("Select this square", controls.PICK, self._toggle_square)]
        if self.hand.picked:
            return [(f"Enter {self.hand.picked} here", controls.PICK, self._use_picked)]
        return []

    def steer(self, direction: str) -> None:
        super().steer(direction)
        self._arrive()

    def touch(self, pointer: Pointer) -> None:
        hand, cell = self.hand, (pointer.column, pointer.row)
        if pointer.phase == "down":
            self.shell.browser.sound.play("tick")
            self._arrive()
            self._stroke = (self._square, self._square not in hand.selection)
            if hand.selecting:
                self._toggle_square()
        elif self._stroke and pointer.phase == "move":
            first, selects = self._stroke
            if self._uses(SEVERAL) and self.layout.holds(cell):
                hand.select(first, on=selects)
                hand.select(square_of(cell), on=selects)
        elif self._stroke and pointer.phase == "up":
            self.let_go()
            if hand.picked and not hand.selecting and (hand.selection or cell == self.cursor):
                self._use_picked()

    def let_go(self) -> None:
        self._stroke = None

    # Details

    @property
    def _square(self) -> int:
        return square_of(self.cursor)

    @property
    def _diagram(self) -> Diagram | None:
        return self.hint.diagram if self.hint else None

    @property
    def _on_a_given(self) -> bool:
        return not self.hand.selection and self.state.settings.givens[self._square] != EMPTY

    def _uses(self, tool: Tool) -> bool:
        return self.live and tool.is_on(self.shell)

    def _marks_of_tools(self, notes: tuple[str, ...]) -> Scene:
        lit = self.hand.lit if self._uses(LIGHT) else ""
        marks: Scene = {}
        for square in self.hand.selection:
            marks["selected", square] = (faces.selected(), *cell_of(square), 4)
        for square, digit in enumerate(self.state.grid):
            if digit == lit:
                marks["lit", square] = (faces.lit_number(), *cell_of(square), 4)
            elif lit and lit in notes[square]:
                marks["lit", square] = (faces.lit_note(lit), *cell_of(square), 5)
        for square in filter(self._twins, range(SQUARES)) if self._uses(CLASHES) else ():
            marks["clash", square] = (faces.clash(), *cell_of(square), 4)
        return marks

    def _content(self, square: int, notes: str) -> str:
        digit = self.state.grid[square]
        if digit == EMPTY:
            return f"notes {' '.join(notes)}" if notes else "empty"
        return digit if self.state.settings.givens[square] == EMPTY else f"given {digit}"

    def _twins(self, square: int) -> str:
        twins = twins_of(self.state.grid, square) if self._uses(CLASHES) else []
        return f"clashes with {_named(twins)}" if twins else ""

    def _arrive(self) -> None:
        """The cursor has moved."""
        self.hand.drop_selection()
        if not self.hand.picked and self.state.grid[self._square] != EMPTY:
            self.hand.lit = self.state.grid[self._square]

    def _press(self, digit: str) -> None:
        hand = self.hand
        if self._uses(NUMBER_FIRST) and not hand.selection:
            hand.pick("" if digit == hand.picked else digit)
            self._show_chosen()
        elif self._uses(LIGHT) and self._on_a_given:
            hand.lit = digit
            self._show_chosen()
        else:
            hand.lit = digit
            self._enter(digit)

    def _use_picked(self) -> None:
        if self._on_a_given:
            self.hand.pick(self.state.grid[self._square])
            self._show_chosen()
        else:
            self._enter(self.hand.picked)
            self.hand.drop_selection()

    def _enter(self, digit: str) -> None:
        self.play(self.hand.move(self.state, self._square, digit))

    def _show_chosen(self) -> None:
        digit, browser = self.hand.lit, self.shell.browser
        words = [f"{digit} chosen." if digit else "No number chosen."]
        if digit and self._uses(LIGHT):
            for verb, contents in (
                ("At", self.state.grid),
                ("Noted at", self.hand.notes(self.state)),
            ):
                if squares := [at for at, content in enumerate(contents) if digit in content]:
                    words.append(f"{verb} {_named(squares)}.")
        browser.sound.play("tick")
        browser.say(" ".join(words))
        self.redraw()

    def _switch_selecting(self) -> None:
        self.hand.switch_selecting()
        self.shell.browser.say(f"{self.advice().capitalize()}.")
        self.redraw()

    def _toggle_square(self) -> None:
        on = self._square not in self.hand.selection
        self.hand.select(self._square, on=on)
        self.shell.browser.say(f"{cell_name(self.cursor)} {'selected' if on else 'not selected'}.")


def _named(squares: Iterable[int]) -> str:
    return named(map(cell_of, squares))


def _act_out_marks(motion: Motion, changes: tuple[tuple[Cell, str, bool], ...]) -> None:
    cells = dict.fromkeys(cell for cell, _, _ in changes)
    for cell in cells:
        motion.pop(cell, scale=0.85)
    if len(changes) > _MOST_TOLD:
        motion.say(f"Notes changed in {counted(len(cells), 'square')}.")
        return
    for cell, digit, on in changes:
        motion.say(f"Note {digit} {'on' if on else 'off'} at {cell_name(cell)}.")
