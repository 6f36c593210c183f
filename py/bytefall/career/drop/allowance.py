"""A challenge's money. The challenger may spend what the ghost spent, at the ghost's prices."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bytefall.career.drop.prices import MARKET_PRICES
from bytefall.career.drop.purse import MASTER_KEY, Purse
from bytefall.games.drop.moves import read_price
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.play.playback import Playback


class Allowance(NamedTuple):
    whole: Purse
    prices: dict[ItemName, Purse]  # of what the ghost bought, unless with a MASTER KEY

    def left_after(self, moves: str) -> Purse:
        return self.whole.less(_spent(moves.split()))

    def price(self, item: ItemName) -> Purse:
        """No sale, deal or rank moves it, so every challenger pays the same on any day."""
        return self.prices.get(item, MARKET_PRICES[item])


def allowance_of(ghost: Playback[Any, State, Any]) -> Allowance:
    """It leaves `ghost` wherever it last looked."""
    prices: dict[ItemName, Purse] = {}
    for position, move in enumerate(ghost.moves):
        if move.startswith("buy:") and (paid := _paid(move)) != MASTER_KEY:
            ghost.seek(position)
            if item := ghost.state.slots[int(move.split(":")[1])].item:
                prices[item] = min(paid, prices.get(item, paid))
    return Allowance(_spent(ghost.moves), prices)


def _spent(moves: Iterable[str]) -> Purse:
    total = Purse()
    for move in moves:
        if move.startswith(("buy:", "pay:")):
            total = total.plus(_paid(move))
    return total


def _paid(move: str) -> Purse:
    """A purchase ends in its price, and a ransom in its KEYS."""
    amount = move.rpartition(":")[2]
    return Purse(*read_price(amount)) if move.startswith("buy:") else Purse(int(amount))
