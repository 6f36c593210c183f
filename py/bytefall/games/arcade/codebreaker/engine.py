"""CODEBREAKER's rules. A move is a whole try, written as its digits.

>>> pips("1123", "1211")
Pips(lit=1, hollow=2, dark=1)
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Level
from bytefall.games.rules import Refused, Rules, Status, Summary, UnknownMove
from bytefall.kit.errors import BadInput, excerpt


class Lock(NamedTuple):
    """What a level's codes are like."""

    length: int
    bits: str
    repeats: bool  # whether the code may hold a bit twice; a try always may
    tries: int


LOCKS: Final[Mapping[Level, Lock]] = {
    "easy": Lock(4, "123456", repeats=False, tries=10),
    "normal": Lock(4, "1234567", repeats=True, tries=10),
    "hard": Lock(5, "12345678", repeats=True, tries=9),
}


class Settings(NamedTuple):
    level: Level
    code: str


class Pips(NamedTuple):
    lit: int  # the right bit in the right place
    hollow: int  # the right bit in another place
    dark: int


class Try(NamedTuple):
    bits: str
    pips: Pips


class State(NamedTuple):
    settings: Settings
    tries: tuple[Try, ...] = ()
    status: Status = "playing"

    @property
    def lock(self) -> Lock:
        return LOCKS[self.settings.level]

    @property
    def tries_left(self) -> int:
        return self.lock.tries - len(self.tries)


class Tried(NamedTuple):
    row: int  # 0 for the first try
    bits: str
    pips: Pips


class Cracked(NamedTuple):
    code: str
    tries: int


class LockedOut(NamedTuple):
    code: str


Event = Tried | Cracked | LockedOut


class Repeated(Refused):
    """The same try was made before, in `row`."""

    def __init__(self, row: int) -> None:
        super().__init__(f"that was try {row + 1}")
        self.row = row


def pips(code: str, attempt: str) -> Pips:
    lit = sum(wanted == given for wanted, given in zip(code, attempt, strict=True))
    shared = sum(min(code.count(bit), attempt.count(bit)) for bit in set(attempt))
    return Pips(lit, shared - lit, len(code) - shared)


def _fits(lock: Lock, bits: str) -> bool:
    return len(bits) == lock.length and all(bit in lock.bits for bit in bits)


def _shape(lock: Lock) -> str:
    return f"{lock.length} bits, each from 1 to {lock.bits[-1]}"


def start(settings: Settings, seed: str) -> State:
    lock = LOCKS[settings.level]
    if not _fits(lock, settings.code):
        raise BadInput(f"the code must be {_shape(lock)}, not {excerpt(settings.code)}")
    if not lock.repeats and len(set(settings.code)) < lock.length:
        raise BadInput(f"the code cannot hold a bit twice on {settings.level}")
    return State(settings)


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    if state.status != "playing":
        raise Refused("the game is over")
    if not _fits(state.lock, move):
        raise (Refused if move.isdecimal() else UnknownMove)(f"a try is {_shape(state.lock)}")
    for row, earlier in enumerate(state.tries):
        if earlier.bits == move:
            raise Repeated(row)

    code = state.settings.code
    earned = pips(code, move)
    tried = Tried(len(state.tries), move, earned)
    after = state._replace(tries=(*state.tries, Try(move, earned)))
    if move == code:
        return after._replace(status="won"), (tried, Cracked(code, len(after.tries)))
    if after.tries_left == 0:
        return after._replace(status="lost"), (tried, LockedOut(code))
    return after, (tried,)


def summary(state: State) -> Summary:
    return Summary(len(state.tries), 0, state.status)


RULES: Final = Rules("codebreaker", 1, Settings, State, start, step, summary)
