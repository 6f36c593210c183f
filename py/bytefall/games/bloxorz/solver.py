"""The shortest way to win from any position, by breadth-first search over the kernel's tables.

A *node* is one integer: the open bridges above the 16 bits of a position.
"""

from itertools import pairwise
from typing import Final

from bytefall.games.bloxorz.engine import SWAP
from bytefall.games.bloxorz.kernel import OFFSETS, WHOLE_BLOCK_GAPS, Kernel, position_of, square
from bytefall.games.bloxorz.state import State
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work

STATE_LIMIT: Final = 1_000_000
_NODES_PER_SLICE: Final = 100
_POSITION_BITS: Final = 16
_POSITION_MASK: Final = (1 << _POSITION_BITS) - 1
_NO_PARENT: Final = -1
_DIRECTIONS: Final = {offset: direction for direction, offset in OFFSETS.items()}


class TooManyStates(BadInput):
    """The search gave up, so nothing is known: the stage may or may not be winnable."""


def solve(state: State, limit: int = STATE_LIMIT) -> Work[str | None]:
    """A route with the fewest moves, or None if there is none. Each letter is a move for `step`.

    Raises TooManyStates once it has examined `limit` states without an answer.
    """
    if state.status != "playing":
        return "" if state.status == "won" else None
    search = _Search(state)
    yield
    examined = 0
    while search.frontier and not search.wins and examined < limit:
        layer, search.frontier = search.frontier, []
        for at in range(0, len(layer), _NODES_PER_SLICE):
            nodes = layer[at : at + _NODES_PER_SLICE]
            search.expand(nodes)
            examined += len(nodes)
            yield
            if search.wins or examined >= limit:
                search.frontier += layer[at + _NODES_PER_SLICE :]
                break
    route = search.route() if search.wins else None
    yield from search.release()
    if route is None and search.frontier:
        raise TooManyStates(f"solving this stage would pass the limit of {limit:,} states")
    return route


def hint(state: State, limit: int = STATE_LIMIT) -> Work[str | None]:
    """The next roll of a shortest route, after a swap if it needs one; None if there is none."""
    route = yield from solve(state, limit)
    if not route:
        return None
    return route[:2] if route[0] == SWAP else route[0]


class _Search:
    def __init__(self, state: State) -> None:
        self.kernel = Kernel(state.stage)
        self.steered = square(state.cells[0]) if state.split else None
        bridges = self.kernel.mask(state.bridges)
        position = position_of(square(state.cells[0]), square(state.cells[-1]))
        self.frontier = [bridges << _POSITION_BITS | position]
        # The node that each was first reached from, by bridges and then by position. One table
        # of a million would stall a frame each time that it grew.
        self.parents = {bridges: {position: _NO_PARENT}}
        self.wins: list[int] = []

    def expand(self, nodes: list[int]) -> None:
        """The hot loop, which is why a cube's plain step is written out in place."""
        cube_steps, needs = self.kernel.cube_steps, self.kernel.needs
        parents, enqueue = self.parents, self.frontier.append
        for node in nodes:
            low, high = node >> 8 & 255, node & 255
            if high - low in WHOLE_BLOCK_GAPS:
                self._roll(node)
                continue
            bridges = node >> _POSITION_BITS
            seen = parents[bridges]
            for moving, resting in ((low, high), (high, low)):
                for to, bridge, effect in cube_steps[moving]:
                    if bridge and not bridges & bridge:
                        continue
                    position = to << 8 | resting if to < resting else resting << 8 | to
                    if effect:
                        after = bridges & effect[0] ^ effect[1]
                        if not needs[resting] & ~after:
                            self._reach(after, position, node)
                    elif position not in seen:
                        seen[position] = node
                        enqueue(bridges << _POSITION_BITS | position)

    def _roll(self, node: int) -> None:
        bridges = node >> _POSITION_BITS
        rolls = self.kernel.rolls(node & _POSITION_MASK)
        for _, position, needs_before, needs_after, effect, _ in rolls:
            after = bridges & effect[0] ^ effect[1] if effect else bridges
            if needs_before & ~bridges or needs_after & ~after:
                continue
            self._reach(after, position, node)
            if position == self.kernel.winning_position:
                self.wins.append(after << _POSITION_BITS | position)

    def _reach(self, bridges: int, position: int, parent: int) -> None:
        seen = self.parents.get(bridges)
        if seen is None:
            seen = self.parents[bridges] = {}
        if position not in seen:
            seen[position] = parent
            self.frontier.append(bridges << _POSITION_BITS | position)

    def route(self) -> str:
        """Spells out the path to the first win, with a swap wherever the other cube moves."""
        path = []
        node = self.wins[0]
        while node != _NO_PARENT:
            path.append(node & _POSITION_MASK)
            node = self.parents[node >> _POSITION_BITS][path[-1]]
        route, steered = "", self.steered
        for before, after in pairwise(reversed(path)):
            low, high = divmod(before, 256)
            if high - low in WHOLE_BLOCK_GAPS:
                roll = next(roll for roll in self.kernel.rolls(before) if roll.position == after)
                route += roll.direction
                steered = roll.steered
                continue
            (left,) = {low, high} - set(divmod(after, 256))
            (reached,) = set(divmod(after, 256)) - {low, high}
            route += ("" if left == steered else SWAP) + _DIRECTIONS[reached - left]
            steered = reached
        return route

    def release(self) -> Work[None]:
        """Frees the tables a few at a time; all at once could take longer than a frame."""
        freed = 0
        while self.parents:
            freed += len(self.parents.popitem()[1])
            if freed > 20 * _NODES_PER_SLICE:
                freed = 0
                yield
