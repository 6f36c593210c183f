"""The mechanics of one move, worked on a scratch copy of the state: land, cascade, rise."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Final, Literal

from bytefall.games.drop.blocks import BITS, GAP, LAYER, TRAP, Block
from bytefall.games.drop.board import Cell, Match, beside, blocks, find_matches, overflowing, square
from bytefall.games.drop.difficulty import BIT_POINTS, METER_SEGMENTS, WIPE_POINTS
from bytefall.games.drop.events import (
    BonusPaid,
    CascadeEnded,
    Decrypted,
    Event,
    ExploitEarned,
    Fell,
    InfectedBitAppeared,
    Landed,
    LayerPaid,
    MeterFilled,
    MeterMoved,
    PatchEnded,
    Peeled,
    RowRose,
    TrapSprung,
    Wiped,
)
from bytefall.games.drop.names import ExploitName, PatchName
from bytefall.games.drop.state import State
from bytefall.kit.rng import Rng

Purpose = Literal["exploit", "infected_bit", "infection", "toll", "popup", "market", "box"]

TRAP_REACH: Final = 2
INFECTED_BIT_GAP: Final = 8  # drops from one infected bit until the next may appear


class Turn:
    """`reveal` supplies the number of each layer that opens, in place of the game's own stream.

    The board and the figures that change at every link are attributes; the rest is in `state`.
    `finish` puts them together again.
    """

    def __init__(self, state: State, reveal: Callable[[], int] | None = None) -> None:
        self.state = state
        self.difficulty = state.difficulty
        self.mode = state.mode
        self.board = [list(stack) for stack in state.board]
        self.score = state.score
        self.peak = state.peak
        self.meter = state.meter
        self.drops_to_rise = state.drops_to_rise
        self.chain = 0
        self.decrypted = 0
        self.events: list[Event] = []
        self._rngs: dict[str, Rng] = {}
        self._reveals = Rng(state.reveal_stream)
        self.reveal = reveal or self._draw_number

    def rng(self, purpose: Purpose) -> Rng:
        if purpose not in self._rngs:
            self._rngs[purpose] = Rng(getattr(self.state.streams, purpose))
        return self._rngs[purpose]

    def finish(self) -> tuple[State, tuple[Event, ...]]:
        state = self.state
        drawn = {purpose: rng.state for purpose, rng in self._rngs.items()}
        after = state._replace(
            board=tuple(map(tuple, self.board)),
            score=self.score,
            peak=self.peak,
            meter=self.meter,
            drops_to_rise=self.drops_to_rise,
            best_chain=max(state.best_chain, self.chain),
            decrypted=state.decrypted + self.decrypted,
            reveal_stream=self._reveals.state,
            streams=state.streams._replace(**drawn),
        )
        return after, tuple(self.events)

    def pay(self, points: int) -> int:
        """Scores the points, or loses them to an infected bit. Returns the change."""
        change = -points if self.state.tainted else points
        self.score += change
        self.peak = max(self.peak, self.score)
        return change

    def put(self, changes: Mapping[Cell, Block]) -> None:
        for (column, row), block in changes.items():
            self.board[column][row] = block

    def land(self, column: int, block: Block) -> None:
        stack = self.board[column]
        self.events.append(Landed((column, len(stack)), block))
        stack.append(block)

    def cascade(self) -> None:
        """Decrypts link after link until nothing matches, then pays the bonus and the meter."""
        link = bits = 0
        while matches := find_matches(self.board):
            link += 1
            sprung = self._spring_traps(matches)
            bits += len(matches)
            points = self.pay(link * sum(BIT_POINTS + match.number for match in matches))
            self.events.append(Decrypted(link, tuple(matches), points))
            cells = {match.cell for match in matches}
            self.peel(near for cell in cells for near in beside(cell))
            self.remove(cells.union(sprung))
        if link:
            self.chain = max(self.chain, link)
            self.decrypted += bits
            self.events.append(CascadeEnded(link, bits))
            self._pay_bonus(bits)
            self._charge_meter(link)
            self.end_patch("HEAD START")

    def peel(self, cells: Iterable[Cell]) -> None:
        """Takes one level off a layer for each time that its cell is listed."""
        for (column, row), peels in sorted(Counter(cells).items()):
            if not (0 <= column < len(self.board) and 0 <= row < len(self.board[column])):
                continue
            block = self.board[column][row]
            if block.kind != "layer":
                continue
            if block.number > peels:
                self.board[column][row] = thinner = block._replace(number=block.number - peels)
                self.events.append(Peeled((column, row), thinner))
            else:
                self._open_layer((column, row), block)

    def wipe(self, cause: ExploitName, wiped: Mapping[Cell, Block], unpaid: int = 0) -> None:
        """Removes blocks for a flat score each, but for `unpaid` of them."""
        points = self.pay(WIPE_POINTS * (len(wiped) - unpaid))
        self.events.append(Wiped(cause, tuple(wiped.items()), points))
        self.remove(wiped)

    def remove(self, cells: Collection[Cell]) -> None:
        """Takes the cells out together; whatever stood on them falls."""
        self.put(dict.fromkeys(cells, GAP))
        self.fall()

    def fall(self) -> None:
        """Closes every gap but those that a locked bit holds open."""
        falls = []
        for column, stack in enumerate(self.board):
            if GAP not in stack:
                continue
            kept: list[Block] = []
            for row, block in enumerate(stack):
                if block.kind == "gap":
                    continue
                if block.lock:
                    kept += [GAP] * (row - len(kept))
                elif row != len(kept):
                    falls.append(((column, row), (column, len(kept))))
                kept.append(block)
            self.board[column] = kept
        if falls:
            self.events.append(Fell(tuple(falls)))

    def count_toward_rise(self) -> None:
        if not self.mode.rises or overflowing(self.board):
            return
        self.drops_to_rise -= 1
        if self.drops_to_rise == 0:
            for stack in self.board:
                stack.insert(0, LAYER)
            self.events.append(RowRose())
            self.end_patch("FIREWALL DELAY")
            self.cascade()
            self.drops_to_rise = self.state.rise_gap(self.score)

    def drain_meter_after_dud(self) -> None:
        if self.chain == 0 and "HEAD START" not in self.state.working:
            self.set_meter(max(0, self.meter - self.difficulty.dud_cost))

    def set_meter(self, segments: int) -> None:
        if segments != self.meter:
            self.meter = segments
            self.events.append(MeterMoved(segments))

    def end_patch(self, patch: PatchName) -> None:
        if patch in self.state.working:
            others = tuple(other for other in self.state.working if other != patch)
            self.state = self.state._replace(working=others)
            self.events.append(PatchEnded(patch))

    def _draw_number(self) -> int:
        if numbers := self.state.set_reveals:
            self.state = self.state._replace(set_reveals=numbers[1:])
            return numbers[0]
        return self._reveals.between(1, len(self.board))

    def _spring_traps(self, matches: list[Match]) -> list[Cell]:
        """Adds the bits that traps catch to `matches`, and returns the traps that sprang."""
        if not any(TRAP in stack for stack in self.board):
            return []
        traps = [cell for cell, block in blocks(self.board).items() if block == TRAP]
        decrypting = {match.cell: match.number for match in matches}
        sprung = []
        for trap in sorted(traps, key=lambda cell: (cell[1], cell[0])):
            numbers = {decrypting[near] for near in beside(trap) if near in decrypting}
            if not numbers:
                continue
            caught = {
                cell: block.number
                for cell, block in square(self.board, trap, TRAP_REACH).items()
                if block.is_free_bit and block.number in numbers and cell not in decrypting
            }
            decrypting |= caught
            matches += [Match(cell, number, None, False) for cell, number in caught.items()]
            sprung.append(trap)
            self.events.append(TrapSprung(trap, tuple(caught)))
        return sprung

    def _open_layer(self, cell: Cell, layer: Block) -> None:
        bit = BITS[layer.hidden or self.reveal()]
        if self._rolls_infected():
            bit = bit._replace(infected=True)
        self.put({cell: bit})
        self.events.append(Peeled(cell, bit))
        if self.mode.layer_points:
            self.events.append(LayerPaid(cell, self.pay(self.mode.layer_points)))
        if bit.infected:
            self.state = self.state._replace(tainted=True, infected_at=self.state.drops)
            self.events.append(InfectedBitAppeared(cell))

    def _rolls_infected(self) -> bool:
        state = self.state
        if not state.infected_percent:
            return False
        if state.infected_at is not None and state.drops < state.infected_at + INFECTED_BIT_GAP:
            return False
        return self.rng("infected_bit").chance(state.infected_percent, 100)

    def _pay_bonus(self, bits: int) -> None:
        bonus = self.difficulty.bonus
        if self.mode.bonus and (times := bits // bonus.bits):
            self.events.append(BonusPaid(bonus, times, self.pay(times * bonus.points)))

    def _charge_meter(self, links: int) -> None:
        if self.mode.meter and not self.state.exploit_waiting:
            self.set_meter(min(METER_SEGMENTS, self.meter + links))
        if self.meter == METER_SEGMENTS:
            self.events.append(MeterFilled())
            self.set_meter(0)
            if loadout := self.state.loadout:
                earned = self.rng("exploit").choice(loadout)
                self.state = self.state._replace(earned=earned)
                self.events.append(ExploitEarned(earned))
        elif not self.difficulty.meter_carries:
            self.set_meter(0)
