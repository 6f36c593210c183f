"""The text of every move. A drop is a column's letter; the rest are words with arguments.

Whatever comes from outside the game (a price, the KEYS at hand, a clock) is in the move itself,
so a replay needs no career and no clock.
"""

from collections.abc import Iterable
from typing import Final

from bytefall.games.drop.board import COLUMN_NAMES, Cell, cell_name
from bytefall.games.drop.infections import INFECTIONS, Creditor
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import Hint
from bytefall.games.rules import Refused, UnknownMove
from bytefall.kit.errors import excerpt

ARM: Final = "arm"  # the exploit button
SNIFF_UP: Final = "up"
SNIFF_DOWN: Final = "down"
POP_UP: Final = "popup"  # `State.popup_wait_ms` has passed
LOOKAHEAD_OVER: Final = "blind"
TIME_UP: Final = "time"
GO_DEEPER: Final = "deeper"
DISCONNECT: Final = "disconnect"
# Where a tool in STORY comes from: its own kit, or what was bought in the STORE.
KIT: Final = "kit"
OWN: Final = "own"

CURRENCIES: Final = 6  # KEYS and the five resources
_MOST_DIGITS: Final = 9


def pivot(column: int, neighbor: int) -> str:
    return f"pivot:{COLUMN_NAMES[column]}:{COLUMN_NAMES[neighbor]}"


def swap(first: Cell, second: Cell) -> str:
    return f"swap:{cell_name(first)}:{cell_name(second)}"


def use(place: int) -> str:
    return f"use:{place}"


def buy(place: int, paid: Iterable[int]) -> str:
    return f"buy:{place}:{'.'.join(map(str, paid))}"


def tool(item: ItemName, *, own: bool) -> str:
    return f"tool:{OWN if own else KIT}:{one_word(item)}"


def stock(item: ItemName, paid: Iterable[int]) -> str:
    return f"stock:{one_word(item)}:{'.'.join(map(str, paid))}"


def grant(exploit: ItemName) -> str:
    return f"grant:{one_word(exploit)}"


def one_word(item: ItemName) -> str:
    return item.replace(" ", "-")


def pay(creditor: Creditor, keys: int) -> str:
    return f"pay:{cell_name(creditor) if isinstance(creditor, tuple) else creditor}:{keys}"


def close(popup_number: int) -> str:
    return f"close:{popup_number}"


def hint(given: Hint) -> str:
    return f"hint:{given.kind}:{''.join(COLUMN_NAMES[column] for column in given.columns)}"


def read_number(text: str, below: int = 1_000_000) -> int:
    is_number = text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS
    if not is_number or int(text) >= below:
        raise Refused(f"{excerpt(text)} is not a number below {below}")
    return int(text)


def read_price(text: str) -> tuple[int, ...]:
    amounts = text.split(".")
    if len(amounts) != CURRENCIES:
        raise Refused(f"a price has {CURRENCIES} parts")
    return tuple(map(read_number, amounts))


def read_column(text: str, size: int) -> int:
    if len(text) != 1 or text not in COLUMN_NAMES[:size]:
        known = len(text) == 1 and text in COLUMN_NAMES
        raise (Refused if known else UnknownMove)(f"there is no column {excerpt(text)}")
    return COLUMN_NAMES.index(text)


def read_cell(text: str, size: int) -> Cell:
    return read_column(text[:1], size), read_number(text[1:]) - 1


def read_creditor(text: str, size: int) -> Creditor:
    if infection := next((name for name in INFECTIONS if name == text), None):
        return infection
    if text.isalpha():
        raise UnknownMove(f"there is no infection {excerpt(text)}")
    return read_cell(text, size)
