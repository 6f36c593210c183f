"""ROUTING's board: numbered bits, and the lines drawn between them."""

from functools import lru_cache, partial
from typing import Final

from bytefall.games.arcade.common import Cell, Size, cell_name
from bytefall.games.arcade.routing import strokes
from bytefall.games.arcade.routing.engine import (
    CLEAR,
    Cleared,
    Cut,
    Drew,
    Event,
    GapsLeft,
    Line,
    Marked,
    State,
    move_for,
    pair_of,
    preview,
)
from bytefall.kit.words import counted
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import STEPS, Board, CursorAction
from bytefall.ui.arcade.motion import Layout, Motion, Scene
from bytefall.ui.shell.stage import Look, path, rect, text
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Pointer

_HALF: Final = 0.16  # of a line's width
_REACH: Final = 0.52  # a little past the cell's edge, so that no seam shows
_ARMS: Final = {
    (0, -1): (0.5 - _HALF, 0.5 - _REACH, 2 * _HALF, _REACH),
    (0, 1): (0.5 - _HALF, 0.5, 2 * _HALF, _REACH),
    (-1, 0): (0.5 - _REACH, 0.5 - _HALF, _REACH, 2 * _HALF),
    (1, 0): (0.5, 0.5 - _HALF, _REACH, 2 * _HALF),
}


def _hue(pair: int) -> str:
    return looks.HUES[(pair - 1) % len(looks.HUES)]


@looks.look
def _pencilled(across: int, down: int, linked: bool) -> Look:
    """A link from the middle of a square to the next, or a wall between the two."""
    if linked:
        stroke = f"M.5 .5l{across} {down}"
    else:
        stroke = f"M{0.15 + 0.85 * across} {0.15 + 0.85 * down}l{0.7 * down} {0.7 * across}"
    shape = path(stroke, stroke="hue-white", line=2.5, dash=(4, 3) if linked else ())
    return Look(1 + across, 1 + down, [shape])


@looks.look
def _segment(pair: int, arms: tuple[Cell, ...]) -> Look:
    """Each square of a line carries its number, so that colour is never needed."""
    colour = _hue(pair)
    shapes = [looks.tile(fill=colour, alpha=0.14)]
    shapes += [rect(*_ARMS[arm], fill=colour) for arm in arms]
    shapes.append(looks.disc(0.5, 0.5, _HALF if len(arms) > 1 else 0.22, fill=colour))
    return Look(1, 1, [*shapes, text(str(pair), "page", 0.27)])


@looks.look
def _end(pair: int, joined: bool) -> Look:
    colour = _hue(pair)
    # The colours come round again after nine pairs, so the later ones have another shape.
    shape = partial(looks.disc, 0.5, 0.5, 0.37) if pair < 10 else partial(rect, 0.1, 0.1, 0.8, 0.8)
    body = shape(fill=colour if joined else "bit-fill")
    ring = shape(stroke=colour, line=2.5, glow=7)
    return Look(1, 1, [body, ring, text(str(pair), "page" if joined else colour, 0.5)])


@lru_cache(maxsize=64)
def _drawn(pair: int, line: Line) -> Scene:
    scene: Scene = {}
    for at, (column, row) in enumerate(line):
        beside = line[max(0, at - 1) : at] + line[at + 1 : at + 2]
        if arms := tuple(sorted((x - column, y - row) for x, y in beside)):
            scene[column, row] = (_segment(pair, arms), column, row, 2)
    return scene


@lru_cache(maxsize=2)
def _descriptions(state: State) -> dict[Cell, str]:
    joined = state.joined
    words = {cell: f"line {pair_of(at)}" for at, line in enumerate(state.lines) for cell in line}
    for at, line in enumerate(state.lines):
        pair, twin = pair_of(at), cell_name(state.lines[at ^ 1][0])
        words[line[0]] = f"bit {pair}, {'joined to' if pair in joined else 'twin at'} {twin}"
    for one, other, linked in state.marks:
        for cell, to in ((one, other), (other, one)):
            mark = f"{'link' if linked else 'wall'} to {cell_name(to)}"
            words[cell] = f"{words.get(cell, 'empty')}, {mark}"
    return words


class RoutingBoard(Board[State, Event]):
    dragged = True
    zooms_beyond = Size(8, 8)
    _held: Line | None = None
    _pencil: Cell | None = None  # where it is down

    def lay_out(self) -> Layout:
        return Layout(*self.state.size)

    def advice(self) -> str:
        return "JOIN THE PAIRS. FILL EVERY SQUARE"

    def scene(self) -> Scene:
        state = preview(self.state, self._held) if self._held else self.state
        joined = state.joined
        scene: Scene = {"floor": (looks.floor(*state.size), 0, 0, 0)}
        for index, line in enumerate(state.lines):
            pair = pair_of(index)
            scene |= _drawn(pair, line)
            scene["end", line[0]] = (_end(pair, pair in joined), *line[0], 3)
        for one, other, linked in state.marks:
            look = _pencilled(other[0] - one[0], other[1] - one[1], linked)
            scene["mark", one, other] = (look, *one, 1)
        if self._held:
            scene["tip"] = (looks.wash("hue-white", 0.22), *self._held[-1], 1)
        return scene

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Cut(pair, lost):
                motion.say(f"Line {pair} was cut.")
                motion.sound("crack")
                for cell in lost:
                    motion.burst(cell, _hue(pair), 2)
            case Drew(pair, line, True):
                motion.say(f"Pair {pair} joined.")
                motion.sound("clear", RISING[min(len(self.state.joined), len(RISING)) - 1])
                motion.catch_up()
                for cell in line:
                    motion.flash(cell, _hue(pair))
                    motion.wait(120 / len(line))
                for end in (line[0], line[-1]):
                    motion.pop(("end", end), scale=1.4)
            case Drew(pair, line, False):
                motion.say(f"Line {pair} ends at {cell_name(line[-1])}.")
                motion.sound("land", 7)
            case Marked(mark, made):
                between = f"between {cell_name(mark.one)} and {cell_name(mark.other)}"
                done = "pencilled in" if made else "rubbed out"
                motion.say(f"{'Link' if mark.linked else 'Wall'} {between} {done}.")
                motion.sound("tick")
            case Cleared():
                motion.say("All lines cleared.")
                motion.sound("rise")
                motion.flash((0, 0), "dim", *self.state.size)
            case GapsLeft(squares):
                motion.announce(f"All joined, but {counted(squares, 'square')} empty")
                motion.sound("warn")

    def describe_row(self, row: int) -> tuple[str, ...]:
        words = _descriptions(self.state)
        return tuple(
            [words.get((column, row), "empty") for column in range(self.state.size.columns)]
        )

    def figures(self) -> dict[str, str]:
        state = self.state
        return {
            "ROUTES": str(state.routes),
            "PAIRS": f"{len(state.joined)}/{state.pairs}",
            "FILLED": f"{state.percent_filled}%",
        }

    def progress(self, state: State) -> float:
        return state.percent_filled / 100

    def tools(self) -> Child:
        return button("CLEAR ALL", lambda: self.play(CLEAR), data_keys=controls.CLEAR)

    def cursor_actions(self) -> list[CursorAction]:
        if self._held:
            return [("Put the line down", controls.USE, self._release)]
        if self._pencil:
            return [("Lift the pencil", controls.USE, self._release)]
        return [("Pick up the line", controls.USE, lambda: self._take_hold(self.cursor))]

    def steer(self, direction: str) -> None:
        across, down = STEPS[direction]
        target = (self.cursor[0] + across, self.cursor[1] + down)
        if self._pencil:
            self.cursor = self._pencil_to(self._pencil, target)
            return
        if self._held is None:
            super().steer(direction)
            return
        line = self._draw_to(self._held, target)
        self.cursor = line[-1]
        rows = self.state.settings.rows
        if len(line) > 1 and rows[line[-1][1]][line[-1][0]].isalpha():
            self._release()

    def touch(self, pointer: Pointer) -> None:
        cell = (pointer.column, pointer.row)
        if pointer.phase == "down":
            self._take_hold(cell)
        elif self._held and pointer.phase == "move":
            self._draw_to(self._held, cell)
        elif self._pencil and pointer.phase == "move":
            self._pencil_to(self._pencil, cell)
        elif pointer.phase == "up":
            self._release()

    def let_go(self) -> None:
        self._held = self._pencil = None

    def _take_hold(self, cell: Cell) -> None:
        self._held = strokes.press(self.state, cell)
        self._pencil = None
        if self._held:
            self.shell.browser.sound.play("tick")
            self.shell.browser.say("Drawing.")
        elif self.state.settings.level == "expert" and self._on_the_grid(cell):
            self._pencil = cell
            self.shell.browser.say("Pencilling.")
        else:
            self.shell.browser.say("A line starts on a bit.")

    def _on_the_grid(self, cell: Cell) -> bool:
        return all(0 <= at < side for at, side in zip(cell, self.state.size, strict=True))

    def _pencil_to(self, cell: Cell, target: Cell) -> Cell:
        while cell != target and self._on_the_grid(target):
            cell, move = strokes.pencil(self.state, cell, target)
            self.play(move)
        self._pencil = cell
        return cell

    def _draw_to(self, held: Line, cell: Cell) -> Line:
        self._held = line = strokes.drag(self.state, held, cell)
        if line != held:
            self.shell.browser.sound.play("tick", len(line))
        return line

    def _release(self) -> None:
        line = self._held
        self.let_go()
        if line and preview(self.state, line).lines != self.state.lines:
            self.play(move_for(line))
