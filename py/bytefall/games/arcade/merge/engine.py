"""MERGE's rules. A move is `L`, `R`, `U` or `D`.

There is no winning tile: every game ends `lost`, and its score counts.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell, Level
from bytefall.games.arcade.merge.board import (
    DIRECTIONS,
    EMPTY,
    ENCRYPTED,
    SIDE,
    Board,
    Direction,
    Slide,
    Tile,
    cell_of,
    empty_squares,
    is_jammed,
    slide,
    with_tile,
)
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.rng import Rng, stream

OPENING_BITS: Final = 2
MILESTONE: Final = 11  # a QWORD


class Pressure(NamedTuple):
    """How often encrypted blocks come, and how many may be on the board."""

    every: int
    at_most: int


PRESSURES: Final[Mapping[Level, Pressure]] = {
    "easy": Pressure(every=10, at_most=0),
    "normal": Pressure(every=10, at_most=2),
    "hard": Pressure(every=4, at_most=4),
}


class Settings(NamedTuple):
    level: Level
    board: Board  # the opening


class State(NamedTuple):
    settings: Settings
    board: Board
    bit_stream: int
    block_stream: int
    score: int = 0
    moves: int = 0
    status: Status = "playing"

    @property
    def pressure(self) -> Pressure:
        return PRESSURES[self.settings.level]

    @property
    def top_rank(self) -> int:
        return max(self.board)

    @property
    def moves_to_block(self) -> int | None:
        """1 when an encrypted block is due after the next move; None on a level that has none."""
        if self.pressure.at_most == 0:
            return None
        return self.pressure.every - self.moves % self.pressure.every


class Journey(NamedTuple):
    tile: Tile
    origin: Cell
    target: Cell


class Slid(NamedTuple):
    direction: str  # "left", "right", "up" or "down"
    journeys: tuple[Journey, ...]  # every tile, even one that stays put; a merge's two end as one


class Merged(NamedTuple):
    cell: Cell
    rank: int
    points: int


class Freed(NamedTuple):
    """A merge removed the encrypted block beside it."""

    cell: Cell


class Reached(NamedTuple):
    """The game's first bit of this rank, above all before it."""

    rank: int
    milestone: bool


class Appeared(NamedTuple):
    cell: Cell
    tile: Tile


class Jammed(NamedTuple):
    score: int
    top_rank: int


Event = Slid | Merged | Freed | Reached | Appeared | Jammed


def new_bit(board: Board, rng: Rng) -> tuple[int, Tile]:
    """The square and rank of the next bit."""
    return rng.choice(empty_squares(board)), 2 if rng.chance(1, 10) else 1


def merges(slid: Slide) -> list[Merged]:
    return [Merged(cell_of(at), slid.board[at], 1 << slid.board[at]) for at in slid.merged]


def slide_events(board: Board, direction: Direction, slid: Slide) -> list[Event]:
    journeys = (Journey(board[at], cell_of(at), cell_of(to)) for at, to in slid.journeys)
    freed = (Freed(cell_of(square)) for square in slid.freed)
    return [Slid(direction.name, tuple(journeys)), *merges(slid), *freed]


def start(settings: Settings, seed: str) -> State:
    bits = [tile for tile in settings.board if tile != EMPTY]
    if len(settings.board) != SIDE * SIDE:
        raise BadInput(f"the board must have {SIDE * SIDE} squares")
    if len(bits) != OPENING_BITS or not set(bits) <= {1, 2}:
        raise BadInput(f"the board must open with {OPENING_BITS} bits, each a 1 or a 2")
    return State(settings, settings.board, stream(seed, "merge/bits"), stream(seed, "merge/blocks"))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    if move not in DIRECTIONS:
        raise UnknownMove(f"there is no direction {excerpt(move)}")
    direction = DIRECTIONS[move]
    slid = slide(state.board, direction)
    if slid.board == state.board:
        raise Refused(f"nothing can slide {direction.name}")

    events = slide_events(state.board, direction, slid)
    top_rank = max(slid.board)
    if top_rank > state.top_rank:
        events.append(Reached(top_rank, milestone=top_rank == MILESTONE))

    score = state.score + sum(event.points for event in events if isinstance(event, Merged))
    after, arrivals = _deal_tiles(state._replace(board=slid.board, score=score))
    events += arrivals
    if is_jammed(after.board):
        after = after._replace(status="lost")
        events.append(Jammed(score, after.top_rank))
    return after._replace(moves=state.moves + 1), tuple(events)


def _deal_tiles(state: State) -> tuple[State, list[Appeared]]:
    bits, blocks = Rng(state.bit_stream), Rng(state.block_stream)
    square, rank = new_bit(state.board, bits)
    board = with_tile(state.board, square, rank)
    arrivals = [Appeared(cell_of(square), rank)]
    has_room = EMPTY in board and board.count(ENCRYPTED) < state.pressure.at_most
    if state.moves_to_block == 1 and has_room:
        square = blocks.choice(empty_squares(board))
        board = with_tile(board, square, ENCRYPTED)
        arrivals.append(Appeared(cell_of(square), ENCRYPTED))
    return state._replace(board=board, bit_stream=bits.state, block_stream=blocks.state), arrivals


def summary(state: State) -> Summary:
    return Summary(state.moves, state.score, state.status)


RULES: Final = Rules("merge", 1, Settings, State, start, step, summary)
