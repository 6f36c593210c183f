"""The mechanics of one turn, worked on a scratch copy of the state: land, cascade, rise."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable

from bytefall.games.drop.blocks import BITS, LAYER, Block
from bytefall.games.drop.board import Cell, beside, find_matches, overflowing
from bytefall.games.drop.difficulty import BIT_POINTS, METER_SEGMENTS
from bytefall.games.drop.events import (
    BonusPaid,
    CascadeEnded,
    Decrypted,
    Event,
    Fell,
    Landed,
    MeterFilled,
    MeterMoved,
    Peeled,
    RowRose,
)
from bytefall.games.drop.state import State


class Turn:
    """`reveal` supplies the number of each layer that opens."""

    def __init__(self, state: State, reveal: Callable[[], int]) -> None:
        self.difficulty = state.difficulty
        self.reveal = reveal
        self.board = [list(stack) for stack in state.board]
        self.score = state.score
        self.meter = state.meter
        self.drops_to_rise = state.drops_to_rise
        self.chain = 0
        self.decrypted = 0
        self.events: list[Event] = []

    def land(self, column: int, block: Block) -> None:
        stack = self.board[column]
        self.events.append(Landed((column, len(stack)), block))
        stack.append(block)

    def cascade(self) -> None:
        """Decrypts link after link until nothing matches, then pays the bonus and the meter."""
        link = bits = 0
        while matches := find_matches(self.board):
            link += 1
            bits += len(matches)
            points = link * sum(BIT_POINTS + match.number for match in matches)
            self.score += points
            self.events.append(Decrypted(link, tuple(matches), points))
            cells = {match.cell for match in matches}
            self.peel(near for cell in cells for near in beside(cell))
            self.remove(cells)
        if link:
            self.chain = max(self.chain, link)
            self.decrypted += bits
            self.events.append(CascadeEnded(link, bits))
            self._pay_bonus(bits)
            self._charge_meter(link)

    def peel(self, cells: Iterable[Cell]) -> None:
        """Takes one level off a layer for each time that its cell is listed."""
        for (column, row), peels in sorted(Counter(cells).items()):
            if not (0 <= column < len(self.board) and 0 <= row < len(self.board[column])):
                continue
            block = self.board[column][row]
            if block.kind == "layer":
                levels = block.number - peels
                block = Block("layer", levels) if levels > 0 else BITS[self.reveal()]
                self.board[column][row] = block
                self.events.append(Peeled((column, row), block))

    def remove(self, cells: Collection[Cell]) -> None:
        """Takes the cells out together; whatever stood on them falls."""
        falls = []
        for column in sorted({column for column, _ in cells}):
            kept: list[Block] = []
            for row, block in enumerate(self.board[column]):
                if (column, row) in cells:
                    continue
                if row != len(kept):
                    falls.append(((column, row), (column, len(kept))))
                kept.append(block)
            self.board[column] = kept
        if falls:
            self.events.append(Fell(tuple(falls)))

    def count_toward_rise(self) -> None:
        if overflowing(self.board):
            return
        self.drops_to_rise -= 1
        if self.drops_to_rise == 0:
            for stack in self.board:
                stack.insert(0, LAYER)
            self.events.append(RowRose())
            self.cascade()
            self.drops_to_rise = self.difficulty.rise_gap(self.score)

    def drain_meter_after_dud(self) -> None:
        if self.chain == 0:
            self._set_meter(max(0, self.meter - self.difficulty.dud_cost))

    def _pay_bonus(self, bits: int) -> None:
        bonus = self.difficulty.bonus
        if times := bits // bonus.bits:
            self.score += times * bonus.points
            self.events.append(BonusPaid(bonus, times, times * bonus.points))

    def _charge_meter(self, links: int) -> None:
        self._set_meter(min(METER_SEGMENTS, self.meter + links))
        if self.meter == METER_SEGMENTS:
            self.events.append(MeterFilled())
            self._set_meter(0)
        elif not self.difficulty.meter_carries:
            self._set_meter(0)

    def _set_meter(self, segments: int) -> None:
        if segments != self.meter:
            self.meter = segments
            self.events.append(MeterMoved(segments))
