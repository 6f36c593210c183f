"""What each column is worth, by expectimax over the bits that may come next.

It knows what a player knows: the board, the current bit, the drops until the rise and any blocks
that wait. The numbers inside layers are imagined, and every column is tried against the same ones;
with fresh ones for each, the search would pick the luckiest column and not the best.
"""

from typing import Final, NamedTuple

from bytefall.games.drop.board import Board
from bytefall.games.drop.difficulty import RISE_GAP
from bytefall.games.drop.search.hazard import trace_chance
from bytefall.games.drop.search.judge import TRACED_COST, judge_for
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.kit.rng import Rng
from bytefall.kit.work import Work

_IMAGINED_REVEALS: Final = 6  # a longer run of opened layers starts on them again
_DEEPENED_FIRST: Final = 3  # at depth 3, the columns searched further for the current bit
_DEEPENED_NEXT: Final = 2  # and for the bit after it
# The judge only estimates, so a trace is priced well above any board that is still alive.
_TRACED_LATER: Final = 2 * TRACED_COST
_TRACED_NOW: Final = 3 * TRACED_COST
_BLOCK_COST: Final = 50  # of one that the rival lands

Reveals = tuple[int, ...]


class Race(NamedTuple):
    """A match that points can win."""

    needed: int
    rival_needs: int
    pooled: bool  # whether a point gained is one more for the rival to win back


class Rival(NamedTuple):
    """What a player sees of the other side of a match."""

    board: Board
    drops_to_rise: int | None
    charge: int = 0  # blocks that it has yet to send
    threat: int = 0  # blocks on their way to it
    race: Race | None = None


class View(NamedTuple):
    """All that a bot is shown."""

    board: Board
    bit: int
    drops_to_rise: int | None  # None where no row rises
    waiting: int = 0  # in a match, the rival's blocks that land after this drop
    rise_gap: int = RISE_GAP  # drops from the next rise to the one after it
    # Only ORACLE looks at these.
    rival: Rival | None = None
    previews: tuple[int, ...] = ()  # the bits that are shown after this one


class _Node(NamedTuple):
    cost: float  # of the board as it stands, less the worth of `gain`
    gain: float  # the worth of the points that the drop scored, less that of blocks let land
    board: int
    heights: int


def view_of(state: State) -> View:
    drops_to_rise = state.drops_to_rise if state.mode.rises else None
    return View(state.board, state.queue[0], drops_to_rise, rise_gap=state.rise_gap(state.score))


def imagine_futures(size: int, rng: Rng) -> list[Reveals]:
    """One for each next bit. Across them, each opened layer shows every number once."""
    deals = [rng.shuffled(range(1, size + 1)) for _ in range(_IMAGINED_REVEALS)]
    return list(zip(*deals, strict=True))


class Lookahead:
    """`greed` is the cost that the bot would take on for one point."""

    def __init__(self, view: View, greed: float, rng: Rng) -> None:
        size = len(view.board)
        self._view = view
        self._greed = greed
        self._judge = judge_for(size)
        self._kernel = self._judge.kernel
        self._start = self._kernel.pack(view.board)
        self._futures = imagine_futures(size, rng)

    def costs(self, depth: int) -> Work[dict[int, float]]:
        """The columns worth choosing from, looking at `depth` drops, the current one first."""
        costs = {}
        for column in range(self._kernel.size):
            costs[column] = yield from self._column_cost(column, min(depth, 2))
        if depth <= 2:
            return costs
        deeper = {}
        for column in sorted(costs, key=costs.__getitem__)[:_DEEPENED_FIRST]:
            deeper[column] = yield from self._column_cost(column, depth)
        return deeper

    def safe_columns(self) -> list[int]:
        """Those that stay under the line in the first imagined future."""
        columns = range(self._kernel.size)
        return [column for column in columns if self._first_drop(column, self._futures[0])]

    def _drops_to_rise(self, drops_ahead: int) -> int:
        now = self._view.drops_to_rise
        if now is None:
            return RISE_GAP
        left = now - drops_ahead
        return min(left, RISE_GAP) if left > 0 else left + RISE_GAP

    def _first_drop(self, column: int, reveals: Reveals) -> _Node | None:
        board, heights, points, _ = self._kernel.drop(
            *self._start, column, self._view.bit, reveals, self._drops_to_rise(0) == 1
        )
        if self._kernel.overflows(heights):
            return None
        gain = self._greed * points - self._cost_of_waiting_blocks(heights, points)
        cost = self._judge.cost(board, heights, self._drops_to_rise(1))
        return _Node(cost - gain, gain, board, heights)

    def _cost_of_waiting_blocks(self, heights: int, points: int) -> float:
        """Of those that the drop's points leave uncancelled."""
        landing = self._view.waiting - points // POINTS_PER_BLOCK
        if landing <= 0:
            return 0
        chance = trace_chance(heights, self._kernel.size, landing)
        return landing * _BLOCK_COST + chance * TRACED_COST

    def _column_cost(self, column: int, depth: int) -> Work[float]:
        total = 0.0
        for next_bit, reveals in enumerate(self._futures, start=1):
            yield
            node = self._first_drop(column, reveals)
            if node is None:
                total += _TRACED_NOW
            elif depth == 1:
                total += node.cost
            else:
                replies = self._replies(node, next_bit, reveals[::-1], drops_ahead=1)
                total += (yield from self._best_reply(replies, depth)) - node.gain
        return total / len(self._futures)

    def _best_reply(self, replies: list[_Node], depth: int) -> Work[float]:
        if depth == 2:
            return _least_cost(replies)
        best = float(_TRACED_LATER)
        for reply in sorted(replies)[:_DEEPENED_NEXT]:
            total = 0.0
            for bit, reveals in enumerate(reversed(self._futures), start=1):
                yield
                total += _least_cost(self._replies(reply, bit, reveals, drops_ahead=2))
            best = min(best, total / len(self._futures) - reply.gain)
        return best

    def _replies(self, node: _Node, bit: int, reveals: Reveals, drops_ahead: int) -> list[_Node]:
        """The drops of `bit` that stay under the line."""
        kernel, cost = self._kernel, self._judge.cost
        rise, later = self._drops_to_rise(drops_ahead) == 1, self._drops_to_rise(drops_ahead + 1)
        replies = []
        for column in range(kernel.size):
            board, heights, points, _ = kernel.drop(
                node.board, node.heights, column, bit, reveals, rise
            )
            if not kernel.overflows(heights):
                gain = self._greed * points
                replies.append(_Node(cost(board, heights, later) - gain, gain, board, heights))
        return replies


def _least_cost(nodes: list[_Node]) -> float:
    return min(nodes).cost if nodes else _TRACED_LATER
