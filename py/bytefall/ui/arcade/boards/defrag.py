"""DEFRAG's board: bits that swap, burst and fall."""

from functools import cache, partial
from typing import Final

from bytefall.games.arcade.common import Cell, Hint, cell_name
from bytefall.games.arcade.defrag.board import HIGHEST, SIZE, SQUARES, Bit, cell_of
from bytefall.games.arcade.defrag.engine import FINE, State, cells_of, move_for
from bytefall.games.arcade.defrag.events import (
    Decrypted,
    Defragmented,
    Event,
    Fell,
    Renumbered,
    Spread,
    Swapped,
    TargetReached,
)
from bytefall.games.rules import Refused
from bytefall.sound.effects import RISING
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import STEPS, Board, CursorAction
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Piece, Scene
from bytefall.ui.shell.stage import Look, path, text
from bytefall.ui.widgets.nodes import Pointer

_SWAP_MS: Final = 130
_FALL_MS: Final = 230
_CELLS: Final = tuple(map(cell_of, SQUARES))
_TEETH: Final = "M.04.04h.3l-.3.3zM.96.04h-.3l.3.3zM.04.96h.3l-.3-.3zM.96.96h-.3l.3-.3z"


@looks.look
def _face(bit: Bit) -> Look:
    colour, digit = looks.HUES[bit.number - 1], str(bit.number)
    if bit.kind == "encrypted":
        return Look(1, 1, [*looks.layer(), text(digit, colour, 0.42, alpha=0.75)])
    shapes = [*looks.plate(colour, tint=0.26), text(digit, colour, 0.58, glow=6)]
    if bit.kind == "infected":
        shapes += [path(_TEETH, fill="hue-white", glow=6), looks.tile(stroke="danger", line=2.5)]
    return Look(1, 1, shapes)


@looks.look
def _pair(width: int, height: int, better: bool) -> Look:
    """Round the two bits of a swap, with its name between them."""
    edge = looks.move_line(f"M.05.05H{width - 0.05}V{height - 0.05}H.05z", better=better)
    y = 1 if height > 1 else 0.12 if better else 0.88
    return Look(width, height, [*edge, *looks.move_tag(width / 2, y, 0.19, better=better)])


@cache
def _cured(face: str) -> str:
    """The look that an encrypted or infected bit has once it is plain."""
    return next(
        _face(Bit(number))
        for number in range(1, HIGHEST + 1)
        if face in (_face(Bit(number, "encrypted")), _face(Bit(number, "infected")))
    )


def _piece(bit: Bit, cell: Cell) -> Piece:
    return (_face(bit), *cell, 2)


class DefragBoard(Board[State, Event]):
    _picked: Cell | None = None
    _dragging = False
    _tried: tuple[Cell, Cell] = ((0, 0), (0, 0))  # the last swap asked for

    def lay_out(self) -> Layout:
        return Layout(SIZE, SIZE)

    def advice(self) -> str:
        return "SWAP TO JOIN 4 ALIKE, IN ANY SHAPE"

    def scene(self) -> Scene:
        bits = zip(_CELLS, self.state.board, strict=True)
        scene: Scene = {cell: _piece(bit, cell) for cell, bit in bits}
        scene["floor"] = (looks.floor(SIZE, SIZE), 0, 0, 0)
        if self._picked:
            scene["picked"] = (looks.wash("hue-white", 0.3), *self._picked, MARKS)
            scene["cursor"] = (looks.cursor(), *self._picked, MARKS + 1)
        return scene

    def act_out(self, motion: Motion, event: Event) -> None:
        match event:
            case Swapped(first, second):
                self._exchange(motion, first, second)
            case Decrypted():
                self._decrypt(motion, event)
            case Fell(falls, arrivals):
                motion.travel(falls, _FALL_MS, "in")
                for bit, source, cell in arrivals:
                    motion.arrive(_face(bit), source, cell, _FALL_MS, "in")
                motion.wait(_FALL_MS)
                motion.sound("land")
            case Spread(source, cell):
                motion.announce(f"The infection spread to {cell_name(cell)}")
                motion.sound("warn")
                motion.flash(source, "danger")
                motion.wait(160)
                motion.pop(cell, scale=1.6)
                motion.burst(cell, "danger")
            case Renumbered():
                motion.announce("Nothing to swap: new numbers")
                motion.sound("rise")
                for cell in _CELLS:
                    motion.pop(cell)
                    motion.wait(8)
            case TargetReached():
                motion.announce("Target reached")
                motion.sound("reward")
            case Defragmented(infected, fine, _, _) if fine:
                motion.say(f"Infected bits cost {fine}.")
                for cell in infected:
                    motion.float_up(f"−{FINE}", cell)
                    motion.sound("crack")
                    motion.wait(120)

    def act_out_refusal(self, motion: Motion, refusal: Refused) -> None:
        """A swap that makes no group slides back, and an encrypted bit stays put."""
        if locked := [cell for cell in self._tried if self.state.bit_at(cell).kind == "encrypted"]:
            motion.flash(locked[0], "danger")
        else:
            self._exchange(motion, *self._tried)
            self._exchange(motion, *self._tried)

    def describe_row(self, row: int) -> tuple[str, ...]:
        bits = self.state.board[row * SIZE : (row + 1) * SIZE]
        return tuple([f"{kind} {number}".removeprefix("plain ") for number, kind in bits])

    def figures(self) -> dict[str, str]:
        state = self.state
        return {
            "SCORE": f"{state.score:,}",
            "TARGET": f"{state.settings.target:,}",
            "SWAPS": str(state.swaps_left),
            "INFECTED": str(len(state.infected)),
        }

    def progress(self, state: State) -> float:
        return min(1, state.score / max(1, state.settings.target))

    def why_lost(self) -> str:
        return f"Out of swaps, {self.state.settings.target - self.state.score:,} short."

    def hint_marks(self, hint: Hint) -> Scene:
        """A review dims the other bits, since a chain is hard to pick out among the colours."""
        marks = super().hint_marks(hint)
        if hint.cells and any(self.compared):
            swapped = [cell for move in self.compared if move for cell in cells_of(move)]
            for cell in set(_CELLS).difference(hint.cells, hint.evidence, swapped):
                marks["hint", cell] = (looks.wash("board", 0.6), *cell, MARKS)
        return marks

    def move_mark(self, move: str, *, better: bool) -> Piece:
        (left, top), (right, bottom) = sorted(cells_of(move))
        return (_pair(right - left + 1, bottom - top + 1, better), left, top, MARKS + 1 + better)

    def cursor_actions(self) -> list[CursorAction]:
        return [("Pick up", controls.USE, partial(self._pick, self.cursor))]

    def steer(self, direction: str) -> None:
        if self._picked is None:
            super().steer(direction)
        else:
            across, down = STEPS[direction]
            self._swap(self._picked, (self._picked[0] + across, self._picked[1] + down))

    def touch(self, pointer: Pointer) -> None:
        cell = (pointer.column, pointer.row)
        if pointer.phase == "down":
            self._dragging = True
            self._pick(cell)
        elif pointer.phase == "move" and self._dragging:
            column, row = origin = self.cursor
            across, down = cell[0] - column, cell[1] - row
            if abs(across) >= abs(down):
                self._swap(origin, (column + (1 if across > 0 else -1), row))
            else:
                self._swap(origin, (column, row + (1 if down > 0 else -1)))

    def let_go(self) -> None:
        self._picked, self._dragging = None, False

    def _pick(self, cell: Cell) -> None:
        picked = self._picked
        if picked and abs(picked[0] - cell[0]) + abs(picked[1] - cell[1]) == 1:
            self._swap(picked, cell)
            return
        self._picked = None if cell == picked else cell
        self.shell.browser.sound.play("tick")
        self.shell.browser.say("Picked up. Choose a side." if self._picked else "Put down.")

    def _swap(self, first: Cell, second: Cell) -> None:
        self.let_go()
        if self.layout.holds(second):
            self._tried = (first, second)
            self.play(move_for(first, second))

    def _exchange(self, motion: Motion, first: Cell, second: Cell) -> None:
        motion.sound("tick", 5)
        motion.travel([(first, second), (second, first)], _SWAP_MS, "smooth")
        motion.wait(_SWAP_MS)

    def _decrypt(self, motion: Motion, event: Decrypted) -> None:
        link, groups, freed, cleaned, points = event
        motion.say(f"{sum(len(group.cells) for group in groups)} bits decrypted for {points}.")
        if link > 1:
            motion.announce(f"Chain ×{link}")
        for group in groups:
            for cell in group.cells:
                motion.flash(cell, "hue-white")
        motion.wait(130)
        motion.sound("clear", RISING[min(link - 1, len(RISING) - 1)])
        for cell in freed + cleaned:
            motion.pop(cell, (_cured(motion.look_at(cell)), *cell, 2), 1.4)
            motion.burst(cell, "layer" if cell in freed else "hue-white")
            motion.sound("crack")
        for group in groups:
            for cell in group.cells:
                motion.remove(cell)
                motion.burst(cell, looks.HUES[group.number - 1])
        middle = groups[0].cells[len(groups[0].cells) // 2]
        motion.float_up(f"+{points}", middle, min(0.8, 0.36 + 0.1 * link))
        motion.wait(110)
