"""The moves that are made between drops. None of them takes a turn."""

from collections.abc import Callable
from typing import Final

from bytefall.games.drop import infections, market, moves
from bytefall.games.drop.events import Sniffed, TimeRanOut
from bytefall.games.drop.exploits import arm
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused

CURRENCIES: Final = 6  # KEYS and the five resources


def _arm_from_button(turn: Turn) -> None:
    if earned := turn.state.earned:
        arm(turn, earned, "earned")
        turn.state = turn.state._replace(earned=None)
    elif free := turn.state.free_exploit:
        arm(turn, free, "free")
        turn.state = turn.state._replace(free_exploit=None)
    else:
        raise Refused("no exploit is waiting")


def _sniff(turn: Turn, change: int) -> None:
    state = turn.state
    if not state.sniffs or state.armed:
        raise Refused("only PACKET SNIFFER changes the current bit")
    number = (state.queue[0] + change - 1) % len(state.board) + 1
    turn.state = state._replace(queue=(number, *state.queue[1:]))
    turn.events.append(Sniffed(number))


def _end_lookahead(turn: Turn) -> None:
    if "LOOKAHEAD" not in turn.state.working:
        raise Refused("no LOOKAHEAD is running")
    turn.end_patch("LOOKAHEAD")


def _run_out_of_time(turn: Turn) -> None:
    if not (turn.mode.seconds and turn.state.drops):
        raise Refused("no clock is running")
    turn.state = turn.state._replace(status="won")
    turn.events.append(TimeRanOut())


def _use(turn: Turn, place: str) -> None:
    market.use(turn, moves.read_number(place, len(turn.state.slots)))


def _buy(turn: Turn, place: str, price: str) -> None:
    amounts = price.split(".")
    if len(amounts) != CURRENCIES:
        raise Refused(f"a price has {CURRENCIES} parts")
    paid = tuple(map(moves.read_number, amounts))
    market.buy(turn, moves.read_number(place, len(turn.state.slots)), paid)


def _pay(turn: Turn, creditor: str, keys: str) -> None:
    infections.pay(turn, moves.read_creditor(creditor, len(turn.board)), moves.read_number(keys))


def _close(turn: Turn, number: str) -> None:
    infections.close_popup(turn, moves.read_number(number))


# By word and number of arguments.
ACTIONS: Final[dict[tuple[str, int], Callable[..., None]]] = {
    (moves.ARM, 0): _arm_from_button,
    (moves.SNIFF_UP, 0): lambda turn: _sniff(turn, 1),
    (moves.SNIFF_DOWN, 0): lambda turn: _sniff(turn, -1),
    (moves.POP_UP, 0): infections.pop_up,
    (moves.LOOKAHEAD_OVER, 0): _end_lookahead,
    (moves.TIME_UP, 0): _run_out_of_time,
    ("use", 1): _use,
    ("buy", 2): _buy,
    ("pay", 2): _pay,
    ("close", 1): _close,
}
