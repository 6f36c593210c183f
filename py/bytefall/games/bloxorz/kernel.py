"""The rules again as tables of integers, with no events, for the solver alone.

A *square* is `row * 16 + column`; the sixteenth column is always void, so a step off either side
never wraps onto a tile. A *position* is two squares in 16 bits, the lower first: the same square
twice for a standing block, neighbours for a lying one, and any other pair for two cubes. So
rejoining takes no work, and which cube is steered, being free to change, is left out.

*Bridges* is a bit mask of those that are open. Tiles that start alike and that every switch treats
alike can never differ, and share a bit. Whatever switches do comes to `bridges & keep ^ flip`.
"""

from typing import Final, NamedTuple

from bytefall.games.bloxorz.stage import (
    ACTIONS,
    BRIDGES,
    FRAGILE,
    GOAL,
    SOFT_SWITCH,
    STEPS,
    VOID,
    Cell,
    Direction,
    Stage,
)

WIDTH: Final = 16
OFFSETS: Final[dict[Direction, int]] = {
    direction: down * WIDTH + across for direction, (across, down) in STEPS.items()
}
WHOLE_BLOCK_GAPS: Final = frozenset((0, 1, WIDTH))

Effect = tuple[int, int]  # keep and flip


class Roll(NamedTuple):
    direction: Direction
    position: int
    needs_before: int  # the bridges that must be open to land
    needs_after: int  # and those that must be open once the switches have fired
    effect: Effect | None
    steered: int | None  # the first pad, if the roll splits the block


# A cube's step: the square that it reaches, the bridge that must be open, the switch's effect.
CubeStep = tuple[int, int, Effect | None]


def square(cell: Cell) -> int:
    return cell[1] * WIDTH + cell[0]


def position_of(first: int, second: int) -> int:
    return first << 8 | second if first < second else second << 8 | first


class Kernel:
    """The moves of one stage that do not always fall, worked out when first asked for."""

    def __init__(self, stage: Stage) -> None:
        self.tiles = {
            square((column, row)): tile
            for row, text in enumerate(stage.rows)
            for column, tile in enumerate(text)
            if tile != VOID
        }
        self.bridge_bits = _bridge_bits(stage)
        # For each square that can bear weight, the bridge that must be open, or 0.
        self.needs = {
            at: self.bridge_bits.get(at, 0)
            for at, tile in self.tiles.items()
            if tile != GOAL or stage.hole == "solid"
        }
        self.effects = {
            square(switch.at): (
                ~self.mask(switch.open + switch.close),
                self.mask(switch.open + switch.toggle),
            )
            for switch in stage.switches
        }
        self.pads = {square(split.at): tuple(map(square, split.to)) for split in stage.splits}
        goal = square(stage.cells(GOAL)[0])
        self.winning_position = position_of(goal, goal)
        self.cube_steps = {at: self._cube_steps(at) for at in self.needs} if self.pads else {}
        self._rolls: dict[int, list[Roll]] = {}

    def mask(self, bridges: tuple[Cell, ...]) -> int:
        mask = 0
        for cell in bridges:
            mask |= self.bridge_bits[square(cell)]
        return mask

    def rolls(self, position: int) -> list[Roll]:
        """The moves of a whole block."""
        known = self._rolls.get(position)
        if known is not None:
            return known
        low, high = position >> 8, position & 255
        rolls = self._rolls[position] = []
        for direction, offset in OFFSETS.items():
            if low == high:
                first = low + min(offset, 2 * offset)
                roll = self._lie(direction, first, first + abs(offset))
            elif high - low == abs(offset):
                roll = self._stand(direction, (high if offset > 0 else low) + offset)
            else:
                roll = self._lie(direction, low + offset, high + offset)
            if roll:
                rolls.append(roll)
        return rolls

    def _stand(self, direction: Direction, at: int) -> Roll | None:
        tile = self.tiles.get(at)
        if tile is None or tile == FRAGILE:
            return None
        if at in self.pads:
            first, second = self.pads[at]
            needs = self.needs[first] | self.needs[second]
            return Roll(direction, position_of(first, second), 0, needs, None, first)
        needs = self.bridge_bits.get(at, 0)
        return Roll(direction, position_of(at, at), needs, needs, self.effects.get(at), None)

    def _lie(self, direction: Direction, low: int, high: int) -> Roll | None:
        if low not in self.needs or high not in self.needs:
            return None
        needs = self.needs[low] | self.needs[high]
        first, second = self._soft_effect(low), self._soft_effect(high)
        effect = first or second
        if first and second:
            effect = first[0] & second[0], first[1] & second[0] ^ second[1]
        return Roll(direction, position_of(low, high), needs, needs, effect, None)

    def _cube_steps(self, at: int) -> list[CubeStep]:
        around = (at + offset for offset in OFFSETS.values())
        return [(to, self.needs[to], self._soft_effect(to)) for to in around if to in self.needs]

    def _soft_effect(self, at: int) -> Effect | None:
        return self.effects[at] if self.tiles[at] == SOFT_SWITCH else None


def _bridge_bits(stage: Stage) -> dict[int, int]:
    wiring: dict[Cell, list[object]] = {cell: [stage.tile(cell)] for cell in stage.cells(BRIDGES)}
    for switch in stage.switches:
        for action in ACTIONS:
            for cell in getattr(switch, action):
                wiring[cell].append((switch.at, action))
    bits: dict[tuple[object, ...], int] = {}
    return {
        square(cell): bits.setdefault(tuple(wires), 1 << len(bits))
        for cell, wires in wiring.items()
    }
