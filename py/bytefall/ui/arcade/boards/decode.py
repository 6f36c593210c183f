"""DECODE's board: clues beside a grid that a drag fills in."""

from functools import lru_cache, partial
from typing import Final

from bytefall.games.arcade.common import Cell, Size, cell_name
from bytefall.games.arcade.decode import strokes
from bytefall.games.arcade.decode.clues import crossed_off, is_broken
from bytefall.games.arcade.decode.daily import dealer as daily_pictures
from bytefall.games.arcade.decode.engine import (
    BLANK,
    CROSSED,
    FILLED,
    TOOLS,
    Clue,
    Event,
    Line,
    LineChanged,
    Marked,
    Solved,
    State,
    Stroke,
    lines,
    preview,
)
from bytefall.games.arcade.decode.gallery import picture_of
from bytefall.games.arcade.decode.pictures import Picture
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board, CursorAction
from bytefall.ui.arcade.motion import Layout, Motion, Scene
from bytefall.ui.look.numbers import NUMBERS, by_numbers, ink_of
from bytefall.ui.shell.stage import Look, path, rect, text
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Pointer

# The room for one number of a clue, beside a row and above a column.
_ACROSS: Final = 0.66
_DOWN: Final = 0.7
_MARGIN: Final = 0.08
# HARD and the daily pictures open whole on a phone, and zoom only if the player wants.
_WIDEST_WHOLE: Final = 17.5  # squares, with the clues
_LEAST_PX_WHOLE: Final = 16
_WORDS: Final = {BLANK: "blank", FILLED: "filled", CROSSED: "crossed"}


@looks.look
def _square(mark: str) -> Look:
    if mark == CROSSED:
        return Look(1, 1, [path(looks.CROSS, stroke="dim", line=1.5)])
    return Look(1, 1, [rect(inset=1.5, radius=2, fill="bit", alpha=0.9)])


@looks.look
def _pixel(colour: str) -> Look:
    return Look(1, 1, [rect(inset=0.5, fill=colour, glow=5)])


@looks.look
def _run(length: int, crossed: bool, broken: bool) -> Look:
    plain = "prose" if length < 10 else "accent"  # or 2 10 would read as 2 1 0
    colour = "danger" if broken else "dim" if crossed else plain
    size = 0.6 if length < 10 else 0.5
    shapes = [text(str(length), colour, size, alpha=0.55 if crossed else 1)]
    if length in NUMBERS and not (crossed or broken):
        backing = rect(0.27, 0.22, 0.46, 0.56, radius=2, fill="board")
        shapes = [by_numbers(shapes, [backing, text(str(length), ink_of(length), size)])]
    if crossed:
        shapes.append(path("M.3.68L.7.32", stroke=colour, alpha=0.7))
    if broken:
        shapes.append(path("M.3.78h.4", stroke=colour, line=1.5))
    return Look(1, 1, shapes)


@lru_cache(maxsize=512)
def _clue(line: Line) -> Scene:
    untouched = not line.marks.strip(BLANK)
    broken = not untouched and is_broken(line)
    runs = line.clue or (0,)
    if line.done or untouched or not line.clue:
        crossed = (line.done,) * len(runs)
    else:
        crossed = crossed_off(line)
    pitch = _ACROSS if line.axis == "row" else _DOWN
    scene: Scene = {}
    for at, length in enumerate(runs):
        out = (at - len(runs) + 0.5) * pitch - 0.5 - _MARGIN
        x, y = (out, line.number) if line.axis == "row" else (line.number, out)
        scene[line.axis, line.number, at] = (_run(length, crossed[at], broken), x, y, 2)
    return scene


@lru_cache(maxsize=256)
def _strip(row: int, marks: str, filled: str, crossed: str) -> Scene:
    """`filled` and `crossed` are looks. Without one, such squares show nothing."""
    faces = {FILLED: filled, CROSSED: crossed}
    squares = enumerate(map(faces.get, marks))
    return {(column, row): (face, column, row, 2) for column, face in squares if face}


@lru_cache(maxsize=512)
def _is_done(line: Line) -> bool:
    return line.done


@lru_cache(maxsize=4)
def _lines(state: State) -> list[Line]:
    return lines(state)


@lru_cache(maxsize=256)
def _spoken(clue: Clue) -> str:
    return " ".join(map(str, clue)) or "0"


@lru_cache(maxsize=64)
def _descriptions(marks: str, clue: Clue, column_clues: tuple[Clue, ...]) -> tuple[str, ...]:
    squares = zip(marks, map(_spoken, column_clues), strict=True)
    return tuple(f"{_WORDS[mark]}. Row {_spoken(clue)}; column {down}" for mark, down in squares)


def _solved_picture(state: State) -> Picture | None:
    if state.status != "won":
        return None
    return picture_of(state.settings) or daily_pictures.picture_of(state.settings)


class DecodeBoard(Board[State, Event]):
    held = True
    dragged = True
    zooms_beyond = Size(10, 14)
    crossing = False
    _stroke: Stroke | None = None

    def lay_out(self) -> Layout:
        _, row_clues, column_clues, *_ = self.state.settings
        left = max(map(len, row_clues)) * _ACROSS + 2 * _MARGIN
        top = max(map(len, column_clues)) * _DOWN + 2 * _MARGIN
        return Layout(len(column_clues), len(row_clues), left, top)

    def advice(self) -> str:
        return (
            "DRAG TO CROSS OUT. HOLD TO FILL"
            if self.crossing
            else "DRAG TO FILL. HOLD TO CROSS OUT"
        )

    def revealed(self) -> str:
        picture = _solved_picture(self.state)
        return picture.name if picture else ""

    def scene(self) -> Scene:
        if self.state.status == "won":
            return {}
        scene: Scene = {"paper": (looks.ruling(self.layout.columns, self.layout.rows, 5), 0, 0, 3)}
        if self.live and (self._stroke or self.cursor_shown):
            scene |= self._crosshair()
        return scene

    def strips(self) -> list[Scene]:
        state = self.state
        if state.status == "won":
            picture = _solved_picture(state)
            faces = (_pixel(f"hue-{picture.colour}" if picture else "bit"), "")
        else:
            faces = (_square(FILLED), _square(CROSSED))
        shown = preview(state, self._stroke) if self._stroke else state
        squares = [_strip(row, marks, *faces) for row, marks in enumerate(shown.rows)]
        return [*map(_clue, _lines(state)), *squares]

    def first_cursor(self) -> Cell:
        return (0, 0)

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Marked(tool, cells):
                mark = TOOLS[tool].writes
                ends = " to ".join(dict.fromkeys(map(cell_name, (cells[0], cells[-1]))))
                motion.say(f"{ends} {_WORDS[mark]}.")
                motion.sound("land" if mark == FILLED else "tick", 7)
                for cell in cells:
                    motion.pop(cell, scale=0.7)
            case LineChanged(line) if line.done:
                motion.say(f"{line.name.capitalize()} matches.")
                motion.sound("clear")
                size = (len(line.marks), 1) if line.axis == "row" else (1, len(line.marks))
                motion.flash(line.cell(0), "bit", *size)
            case Solved() if not self.zoom:
                for row in range(self.layout.rows):
                    for column in range(self.layout.columns):
                        motion.pop((column, row), scale=0.6)
                    motion.wait(30)

    def describe_row(self, row: int) -> tuple[str, ...]:
        settings = self.state.settings
        return _descriptions(self.state.rows[row], settings.row_clues[row], settings.column_clues)

    def figures(self) -> dict[str, str]:
        columns, rows, *_ = self.layout
        done = list(map(_is_done, _lines(self.state)))
        return {"ROWS": f"{sum(done[:rows])}/{rows}", "COLUMNS": f"{sum(done[rows:])}/{columns}"}

    def progress(self, state: State) -> float:
        every_line = _lines(state)
        return sum(map(_is_done, every_line)) / len(every_line)

    def tools(self) -> Child:
        label = "TAP: MARK" if self.crossing else "TAP: FILL"
        return button(label, self._switch_tool, data_lit=self.crossing, data_keys=controls.TOOL)

    def cursor_actions(self) -> list[CursorAction]:
        return [
            ("Fill", controls.USE, partial(self._mark_cursor, crossing=False)),
            ("Cross out", controls.CROSS, partial(self._mark_cursor, crossing=True)),
        ]

    def touch(self, pointer: Pointer) -> None:
        cell, stroke = (pointer.column, pointer.row), self._stroke
        if pointer.phase == "down":
            crossing = self.crossing or pointer.secondary
            self._stroke = strokes.press(self.state, cell, crossing=crossing)
        elif stroke and pointer.phase == "hold":
            self._stroke = strokes.press(self.state, stroke.first, crossing=not self.crossing)
            self.shell.browser.sound.play("tick")
        elif stroke and pointer.phase == "move":
            self._stroke = strokes.drag(self.state, stroke, cell)
            if self._stroke != stroke:
                self.shell.browser.sound.play(
                    "tick", RISING[min(len(self._stroke.cells), len(RISING)) - 1]
                )
        elif stroke:
            self.play(stroke.move)

    def let_go(self) -> None:
        self._stroke = None

    def _is_large(self) -> bool:
        return super()._is_large() or self.layout.width > _WIDEST_WHOLE

    def _least_px(self) -> int:
        layout = self.layout
        shows_whole = max(layout.columns, layout.rows) <= 14 and layout.width <= _WIDEST_WHOLE
        return _LEAST_PX_WHOLE if shows_whole else super()._least_px()

    def _crosshair(self) -> Scene:
        """Lights the row and column in hand, and counts the squares of a drag."""
        layout, stroke = self.layout, self._stroke
        column, row = stroke.last if stroke else self.cursor
        scene: Scene = {
            "row": (looks.wash("accent", 0.16, layout.width, 1), -layout.left, row, 1),
            "column": (looks.wash("accent", 0.16, 1, layout.height), column, -layout.top, 1),
        }
        if stroke and stroke.first != stroke.last:
            length = looks.label(str(len(stroke.cells)), "accent", 0.8)
            scene["length"] = (length, -0.5 - layout.left / 2, -0.5 - layout.top / 2, 2)
        return scene

    def _mark_cursor(self, *, crossing: bool) -> None:
        self.play(strokes.press(self.state, self.cursor, crossing=crossing).move)

    def _switch_tool(self) -> None:
        self.crossing = not self.crossing
