"""The moves that are made between drops. None of them takes a turn."""

from collections.abc import Callable
from typing import Final

from bytefall.games.drop import infections, market, moves, story
from bytefall.games.drop.events import Hinted, Sniffed, TimeRanOut
from bytefall.games.drop.exploits import EXPLOITS, arm
from bytefall.games.drop.names import HintKind
from bytefall.games.drop.state import Hint
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused, UnknownMove
from bytefall.kit.errors import excerpt

MOST_HINTED_COLUMNS: Final[dict[HintKind, int]] = {
    "riddle": 1,
    "landing": 1,
    "range": 3,
    "effect": 1,
    "barred": 3,
    "column": 1,
}


def _arm_from_button(turn: Turn) -> None:
    if earned := turn.state.earned:
        arm(turn, earned, "earned")
        turn.state = turn.state._replace(earned=None)
    elif free := turn.state.free_exploit:
        arm(turn, free, "free")
        turn.state = turn.state._replace(free_exploit=None)
    elif brought := turn.state.brought:
        arm(turn, brought[0], "slot")
        turn.state = turn.state._replace(brought=brought[1:])
    else:
        raise Refused("no exploit is waiting")


def _grant(turn: Turn, word: str) -> None:
    """DEV MODE's. A game that is the same for everyone has no market, and so refuses it."""
    name = next((name for name in EXPLOITS if moves.one_word(name) == word), None)
    if name is None:
        raise UnknownMove(f"there is no exploit {excerpt(word)}")
    if not (turn.mode.extras and turn.state.settings.market):
        raise Refused("this game takes no gifts")
    arm(turn, name, "free")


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
    paid = moves.read_price(price)
    market.buy(turn, moves.read_number(place, len(turn.state.slots)), paid)


def _pay(turn: Turn, creditor: str, keys: str) -> None:
    infections.pay(turn, moves.read_creditor(creditor, len(turn.board)), moves.read_number(keys))


def _close(turn: Turn, number: str) -> None:
    infections.close_popup(turn, moves.read_number(number))


def _hint(turn: Turn, kind_name: str, letters: str) -> None:
    state = turn.state
    if not turn.mode.puzzle:
        raise Refused("only a puzzle has hints")
    kind = next((kind for kind in MOST_HINTED_COLUMNS if kind == kind_name), None)
    if kind is None or not 1 <= len(letters) <= MOST_HINTED_COLUMNS[kind]:
        raise UnknownMove("there is no such hint")
    if any(given.kind == kind for given in state.hints):
        raise Refused("that hint has been given for this bit")
    hint = Hint(kind, tuple(moves.read_column(letter, len(turn.board)) for letter in letters))
    turn.state = state._replace(hints=(*state.hints, hint), hints_used=state.hints_used + 1)
    turn.events.append(Hinted(hint))


# By word and number of arguments.
ACTIONS: Final[dict[tuple[str, int], Callable[..., None]]] = {
    (moves.ARM, 0): _arm_from_button,
    (moves.SNIFF_UP, 0): lambda turn: _sniff(turn, 1),
    (moves.SNIFF_DOWN, 0): lambda turn: _sniff(turn, -1),
    (moves.POP_UP, 0): infections.pop_up,
    (moves.LOOKAHEAD_OVER, 0): _end_lookahead,
    (moves.TIME_UP, 0): _run_out_of_time,
    ("use", 1): _use,
    ("grant", 1): _grant,
    ("buy", 2): _buy,
    ("pay", 2): _pay,
    ("close", 1): _close,
    ("hint", 2): _hint,
    (moves.GO_DEEPER, 0): story.go_deeper,
    (moves.DISCONNECT, 0): story.disconnect,
    ("tool", 2): story.use,
    ("stock", 2): story.buy,
}
