"""DEFRAG's rules. A move names two neighbouring squares, as in `C4-D4`."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import Cell, Level, cell_name, parse_cell
from bytefall.games.arcade.defrag.board import (
    NEIGHBOURS,
    SIZE,
    Bit,
    cell_of,
    groups,
    has_swap,
    parse_board,
    renumber,
    square_of,
)
from bytefall.games.arcade.defrag.cascade import settle
from bytefall.games.arcade.defrag.events import (
    Decrypted,
    Defragmented,
    Event,
    Renumbered,
    Swapped,
    TargetReached,
)
from bytefall.games.arcade.defrag.infection import infected_squares, spread
from bytefall.games.rules import Refused, Rules, Status, Summary
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream

SWAPS: Final = 30
FINE: Final = 20  # for each bit still infected at the end
MAX_TARGET: Final = 99_999
MAX_ENCRYPTED: Final = 12  # leaves so many bits free that renumbering soon finds a swap


class Difficulty(NamedTuple):
    encrypted: int
    infected: int
    spread_every: int  # swaps
    target: int


DIFFICULTIES: Final[dict[Level, Difficulty]] = {
    "easy": Difficulty(encrypted=3, infected=1, spread_every=8, target=1600),
    "normal": Difficulty(encrypted=6, infected=2, spread_every=5, target=2200),
    "hard": Difficulty(encrypted=10, infected=4, spread_every=3, target=2800),
}


class Settings(NamedTuple):
    level: Level
    rows: tuple[str, ...]  # see `board.parse_board`
    target: int  # the final score that wins


class State(NamedTuple):
    settings: Settings
    board: tuple[Bit, ...]
    refill_stream: int
    spread_stream: int
    swaps: int = 0
    score: int = 0
    best_chain: int = 0
    status: Status = "playing"

    @property
    def swaps_left(self) -> int:
        return SWAPS - self.swaps

    @property
    def infected(self) -> tuple[Cell, ...]:
        return tuple(map(cell_of, infected_squares(self.board)))

    @property
    def swaps_to_spread(self) -> int | None:
        """None when the infection will not spread again."""
        every = DIFFICULTIES[self.settings.level].spread_every
        swaps = every - self.swaps % every
        return swaps if swaps < self.swaps_left and self.infected else None

    def bit_at(self, cell: Cell) -> Bit:
        return self.board[square_of(cell)]


def start(settings: Settings, seed: str) -> State:
    board = parse_board(settings.rows)
    if not 0 <= settings.target <= MAX_TARGET:
        raise BadInput(f"the target must be from 0 to {MAX_TARGET}")
    if sum(bit.kind == "encrypted" for bit in board) > MAX_ENCRYPTED:
        raise BadInput(f"the board may have {MAX_ENCRYPTED} encrypted bits at most")
    if groups(board) or not has_swap(board):
        raise BadInput("the board must start with no group, and with a swap that makes one")
    return State(settings, board, stream(seed, "defrag/refill"), stream(seed, "defrag/spread"))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    first, second = cells_of(move)
    board = swapped(state, first, second)
    refills, spreads = Rng(state.refill_stream), Rng(state.spread_stream)
    events: list[Event] = [Swapped(first, second), *settle(board, refills)]
    links = [event for event in events if isinstance(event, Decrypted)]
    if not links:
        raise Refused("that swap makes no group of four")
    score = state.score + sum(link.points for link in links)
    if state.score < state.settings.target <= score:
        events.append(TargetReached(state.settings.target))
    if state.swaps_to_spread == 1:
        events += spread(board, spreads)
    if state.swaps_left > 1 and not has_swap(board):
        renumber(board, refills)
        events.append(Renumbered(tuple(board)))
    after = state._replace(
        board=tuple(board),
        refill_stream=refills.state,
        spread_stream=spreads.state,
        swaps=state.swaps + 1,
        score=score,
        best_chain=max(state.best_chain, len(links)),
    )
    if not after.swaps_left:
        end = ending(after)
        after = after._replace(score=end.score, status="won" if end.won else "lost")
        events.append(end)
    return after, tuple(events)


def swapped(state: State, first: Cell, second: Cell) -> list[Bit]:
    """The board with two bits exchanged, whether or not that makes a group. Raises Refused."""
    on_board = all(0 <= place < SIZE for place in first + second)
    one, other = square_of(first), square_of(second)
    if not on_board or other not in NEIGHBOURS[one]:
        raise Refused("only bits that are side by side can be swapped")
    board = list(state.board)
    if "encrypted" in (board[one].kind, board[other].kind):
        raise Refused("an encrypted bit cannot be swapped")
    board[one], board[other] = board[other], board[one]
    return board


def move_for(first: Cell, second: Cell) -> str:
    return f"{cell_name(first)}-{cell_name(second)}"


def cells_of(move: str) -> tuple[Cell, Cell]:
    first, _, second = move.partition("-")
    return parse_cell(first, SIZE, SIZE), parse_cell(second, SIZE, SIZE)


def ending(state: State) -> Defragmented:
    fine = min(state.score, FINE * len(state.infected))
    score = state.score - fine
    return Defragmented(state.infected, fine, score, won=score >= state.settings.target)


def summary(state: State) -> Summary:
    return Summary(state.swaps, state.score, state.status)


RULES: Final = Rules("defrag", 1, Settings, State, start, step, summary)
