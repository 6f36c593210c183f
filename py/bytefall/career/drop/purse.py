"""KEYS and the five resources. A balance, a price and a reward are each a Purse."""

from typing import Final, NamedTuple

RESOURCE_CAP: Final = 999


class Purse(NamedTuple):
    keys: int = 0
    bugs: int = 0
    cache: int = 0
    crypto: int = 0
    rootkits: int = 0
    master_keys: int = 0

    def plus(self, other: "Purse") -> "Purse":
        return Purse(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def less(self, other: "Purse") -> "Purse":
        """No part goes below 0, so `price.less(balance)` is what the balance is short of."""
        return Purse(*(max(0, mine - theirs) for mine, theirs in zip(self, other, strict=True)))

    def covers(self, price: "Purse") -> bool:
        return not any(price.less(self))

    def capped(self) -> "Purse":
        return Purse(self.keys, *(min(amount, RESOURCE_CAP) for amount in self[1:]))

    def spoken(self) -> str:
        """The parts that are not 0: `10 KEYS, 1 ROOTKIT`."""
        return ", ".join(
            f"{amount} {currency.singular if amount == 1 else currency.name}"
            for amount, currency in zip(self, CURRENCIES, strict=True)
            if amount
        )


class Currency(NamedTuple):
    name: str
    singular: str
    source: str


# In the order of a Purse's fields.
CURRENCIES: Final = (
    Currency(
        "KEYS",
        "KEY",
        "Ten bits make one. More come from chains of 5 and 7, levels, achievements, a puzzle's"
        " first solve and the day's first daily game.",
    ),
    Currency("BUGS", "BUG", "Five bits that match their column's height make one."),
    Currency("CACHE", "CACHE", "Five bits that match their row's length make one."),
    Currency("CRYPTO", "CRYPTO", "One for a chain's third link, and for each link after it."),
    Currency("ROOTKITS", "ROOTKIT", "From two-way matches, opened layers, BYTES and quarantines."),
    Currency(
        "MASTER KEYS",
        "MASTER KEY",
        "From every fifth level, and the day's first daily game and first VS win. One pays for"
        " any exploit.",
    ),
)
NOTHING: Final = Purse()
MASTER_KEY: Final = Purse(master_keys=1)
