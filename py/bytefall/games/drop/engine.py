"""ByteFall's rules: the order of a turn. A drop is the letter of a column; `moves` has the rest.

>>> state = start(Settings("normal"), "demo")
>>> state, events = step(state, "D")
>>> state.drops, state.drops_to_rise
(1, 7)
"""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.games.drop import infections, market, moves, story
from bytefall.games.drop.actions import ACTIONS
from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import COLUMN_NAMES, overflowing
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.events import BitsRanOut, BoardCleared, Event, ExploitRan, Traced
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE, Aim, count_down_bombs
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.opening import check_opening, opening_board
from bytefall.games.drop.patches import apply_patch, restore
from bytefall.games.drop.pools import LATEST, POOLS
from bytefall.games.drop.state import PATCH_SLOTS, SIDE_SLOTS, Settings, Setup, State, Streams
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused, Rules, Status, Summary, with_earlier
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream

QUEUE_LENGTH: Final = 4
LOADOUT_SLOTS: Final = 6
STARTING_PATCHES: Final = 2

# How VS joins in a drop: called after the rise, unless a column is over the line.
Exchange = Callable[[Turn], None]


def start(settings: Settings, seed: str, version: int = LATEST) -> State:
    _check(settings)
    story.check(settings)
    check_opening(settings)
    setup = settings.setup or Setup()
    size = DIFFICULTIES[settings.difficulty].size
    deals = Rng(stream(seed, "deal"))
    state = State(
        settings,
        opening_board(settings, seed),
        tuple(_bit_at(place, setup, deals, size) for place in range(QUEUE_LENGTH)),
        deals.state,
        stream(seed, "reveal"),
        score=setup.score,
        peak=setup.score,
        drops_to_rise=setup.drops_to_rise,
        meter=setup.meter,
        streams=Streams(*(stream(seed, purpose) for purpose in Streams._fields)),
        earned=setup.earned,
        free_exploit=settings.free_exploit,
        set_reveals=setup.reveals,
        version=version,
    )
    turn = Turn(state)
    story.set_up(turn)
    for patch in settings.patches:
        apply_patch(turn, patch)
    market.set_up(turn)
    return turn.finish()[0]


def step(
    state: State, move: str, exchange: Exchange | None = None
) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    story.check_turn(state, move)
    turn = Turn(state._replace(steps=state.steps + 1))
    word, *arguments = move.split(":")
    if action := ACTIONS.get((word, len(arguments))):
        action(turn, *arguments)
    else:
        _drop(turn, _read_aim(move, len(state.board)), exchange)
        if not state.armed:
            _deal(turn)
    market.tick_finished_patches(turn)
    return turn.finish()


def play_turn(
    state: State, aim: Aim | int, reveal: Callable[[], int]
) -> tuple[State, tuple[Event, ...]]:
    """Drops the armed exploit or else the current bit. It deals nothing; `reveal` opens layers."""
    turn = Turn(state, reveal)
    _drop(turn, aim if isinstance(aim, Aim) else Aim(aim))
    return turn.finish()


def summary(state: State) -> Summary:
    return Summary(state.drops, state.score, state.status)


def _drop(turn: Turn, aim: Aim, exchange: Exchange | None = None) -> None:
    is_exploit = turn.state.armed is not None
    _play_piece(turn, aim)
    turn.fall()
    turn.cascade()
    count_down_bombs(turn)
    turn.count_toward_rise()
    cleared = (turn.mode.puzzle or turn.mode.clear_points > 0) and not any(turn.board)
    if cleared:
        turn.events.append(BoardCleared(turn.pay(turn.mode.clear_points)))
    if exchange and not overflowing(turn.board):
        exchange(turn)
    if not is_exploit:
        turn.drain_meter_after_dud()
    infections.count_down(turn, after_exploit=is_exploit)
    infections.judge_infected_bit(turn)
    if "RESTORE POINT" in turn.state.working and overflowing(turn.board):
        restore(turn)
    status = _judge(turn, cleared)
    turn.state = turn.state._replace(last_chain=turn.chain, status=status)


def _judge(turn: Turn, cleared: bool) -> Status:
    """Being traced comes before the mode's own ending."""
    if fatal := overflowing(turn.board):
        turn.events.append(Traced(fatal))
        return "lost"
    market.after_drop(turn)
    story.after_drop(turn)
    if cleared:
        return "won"
    if turn.state.bits_left == 0:
        turn.events.append(BitsRanOut())
        return "lost" if turn.mode.puzzle else "won"
    return "playing"


def _play_piece(turn: Turn, aim: Aim) -> None:
    state = turn.state
    needs = EXPLOITS[state.armed].needs if state.armed else "column"
    if (aim.picks and needs != "picks") or (aim.neighbor is not None and needs != "neighbor"):
        raise Refused("that exploit is not armed")
    if not aim.picks and aim.column == infections.blocked_column(state):
        raise Refused(f"ADWARE blocks column {COLUMN_NAMES[aim.column]}")
    if aim.column in state.barred_columns:
        raise Refused(f"a hint has ruled out column {COLUMN_NAMES[aim.column]}")
    turn.state = state._replace(
        drops=state.drops + 1,
        bits_dropped=state.bits_dropped + (state.armed is None),
        hints=(),
        armed=None,
        keylogger=max(0, state.keylogger - 1),
        sniffs=state.sniffs if state.armed else max(0, state.sniffs - 1),
    )
    if state.armed is None:
        turn.land(aim.column, BITS[state.queue[0]])
    elif run := EXPLOITS[state.armed].run:
        turn.events.append(ExploitRan(state.armed, (aim.column, len(turn.board[aim.column]))))
        run(turn, aim)


def _deal(turn: Turn) -> None:
    state = turn.state
    deals = Rng(state.deal_stream)
    place = state.bits_dropped + QUEUE_LENGTH - 1
    bit = _bit_at(place, state.settings.setup, deals, len(turn.board))
    turn.state = state._replace(queue=(*state.queue[1:], bit), deal_stream=deals.state)


def _bit_at(place: int, setup: Setup | None, deals: Rng, size: int) -> int:
    """The set bits come first, and random ones after them."""
    return setup.bits[place] if setup and place < len(setup.bits) else deals.between(1, size)


def _read_aim(move: str, size: int) -> Aim:
    match move.split(":"):
        case ["pivot", column, neighbor]:
            return Aim(moves.read_column(column, size), moves.read_column(neighbor, size))
        case ["swap", first, second]:
            picks = moves.read_cell(first, size), moves.read_cell(second, size)
            return Aim(picks[0][0], picks=picks)
        case _:
            return Aim(moves.read_column(move, size))


def _check(settings: Settings) -> None:
    mode = MODES[settings.mode]
    for field, names, allowed, most in (
        ("loadout", settings.loadout, EXPLOITS, LOADOUT_SLOTS),
        ("patches", settings.patches, mode.patches, STARTING_PATCHES),
        ("market", settings.market, PLAYABLE, len(PLAYABLE)),
    ):
        if len(names) > most or len({*names}.intersection(allowed)) != len(names):
            raise BadInput(f"{field} must be at most {most} different ones that fit {mode.label}")
    if not len(settings.brought) <= settings.side_slots <= len(SIDE_SLOTS):
        raise BadInput("there are two side slots at most, and one item can be brought in each")
    if not 0 <= settings.patch_slots <= len(PATCH_SLOTS):
        raise BadInput("there are two patch slots at most")
    if not mode.extras and (settings.side_slots or settings.patch_slots or settings.free_exploit):
        raise BadInput(f"{mode.label} has no slots and no free exploit")
    if settings.infected_bits and not mode.infected_bits:
        raise BadInput(f"{mode.label} has no infected bits")


RULES: Final = with_earlier(
    Rules("bytefall", version, Settings, State, partial(start, version=version), step, summary)
    for version in POOLS
)
