"""What things cost today: base prices, moved by the UTC date, YOUR DEAL and the rank."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.unlocks import rank_percent
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.market import is_box, is_patch
from bytefall.games.drop.names import ExploitName, ItemName
from bytefall.kit.calendar import Moment, date_of
from bytefall.kit.rng import Rng, stream

Shelf = Literal["PATCHES", "EXPLOITS", "BLACK BOXES"]
SHELVES: Final[tuple[Shelf, ...]] = ("PATCHES", "EXPLOITS", "BLACK BOXES")

_KEYS_PER_TIER: Final = 10
STORE_PRICES: Final[dict[ItemName, Purse]] = {
    "HEAD START": Purse(15),
    "FIREWALL DELAY": Purse(20),
    "LOOKAHEAD": Purse(15),
    "OVERTIME": Purse(20),
    "ANTIVIRUS": Purse(25),
    "RESTORE POINT": Purse(40),
    "HINT": Purse(10),
    "UNDO": Purse(8),
    **{
        name: Purse(_KEYS_PER_TIER * EXPLOITS[name].tier, **EXPLOITS[name].cost)
        for name in PLAYABLE
    },
    "BLACK BOX I": Purse(5, crypto=3),
    "BLACK BOX II": Purse(12, crypto=5, rootkits=1),
    "BLACK BOX III": Purse(20, crypto=8, rootkits=2),
}
MARKET_PRICES: Final[dict[ItemName, Purse]] = {
    **STORE_PRICES,
    "HEAD START": Purse(8, crypto=4),
    "FIREWALL DELAY": Purse(10, cache=5),
    "LOOKAHEAD": Purse(8, bugs=5),
    "OVERTIME": Purse(10, bugs=3, cache=3),
    "ANTIVIRUS": Purse(10, cache=4, rootkits=1),
    "RESTORE POINT": Purse(20, crypto=5, rootkits=2),
}
KEEP_MULTIPLE: Final = 4
KEEP_BLACK_BOX: Final = Purse(crypto=40, rootkits=8)

# Factors are in thousandths, so that a price is exact on every machine.
FULL_PRICE: Final = 1000
LOWEST: Final = 600
HIGHEST: Final = 1250

_SATURDAY: Final = 5
_THURSDAY: Final = 3
_FAIR_HAUL: Final = 45
_WORTH: Final = Purse(1, 1, 1, 1, rootkits=3, master_keys=10)


class Sale(NamedTuple):
    name: str
    factor: int
    shelf: Shelf | None = None  # None for everything

    def factor_for(self, shelf: Shelf) -> int:
        return self.factor if self.shelf in (None, shelf) else FULL_PRICE

    def spoken(self) -> str:
        change = abs(self.factor - FULL_PRICE) / 10
        way = "OFF" if self.factor < FULL_PRICE else "MORE FOR"
        return f"{change:g}% {way} {self.shelf or 'EVERYTHING'}"


def _after_thanksgiving(*days: int) -> Callable[[date], bool]:
    def applies(today: date) -> bool:
        fourth_week = date(today.year, 11, 22)
        thursday = fourth_week + timedelta((_THURSDAY - fourth_week.weekday()) % 7)
        return (today - thursday).days in days

    return applies


def _on(*dates: tuple[int, int]) -> Callable[[date], bool]:
    return lambda today: (today.month, today.day) in dates


def day_of_year(today: date) -> int:
    return (today - date(today.year, 1, 1)).days + 1


HOLIDAYS: Final[tuple[tuple[Sale, Callable[[date], bool]], ...]] = (
    (Sale("BLACK FRIDAY", 650), _after_thanksgiving(1)),
    (Sale("BLACK FRIDAY WEEKEND", 750), _after_thanksgiving(2, 3)),
    (Sale("CYBER MONDAY", 700), _after_thanksgiving(4)),
    (Sale("HOLIDAY SALE", 750), _on((12, 24), (12, 25), (12, 26))),
    (Sale("NEW YEAR", 750), _on((12, 31), (1, 1))),
    (Sale("VALENTINE'S DAY", 800), _on((2, 14))),
    (Sale("PI DAY", 686), _on((3, 14))),
    (Sale("PROGRAMMERS' DAY", 744), lambda today: day_of_year(today) == 256),
    (Sale("HALLOWEEN", 700, "BLACK BOXES"), _on((10, 31))),
)


def holiday_on(utc_day: int) -> Sale | None:
    today = date_of(utc_day)
    return next((sale for sale, applies in HOLIDAYS if applies(today)), None)


@lru_cache(maxsize=2)
def sale_on(utc_day: int) -> Sale | None:
    """The same for everyone."""
    today = date_of(utc_day)
    rng = Rng(stream(today.isoformat(), "prices"))
    if holiday := holiday_on(utc_day):
        return holiday
    if today.weekday() >= _SATURDAY:
        return Sale("WEEKEND SALE", 850)
    if today.day in _busy_days(today.replace(day=1)):
        return Sale("HIGH DEMAND", rng.choice((1100, 1150, 1200)))
    if rng.chance(1, 4):
        return Sale("FLASH SALE", rng.choice((800, 750, 700, 650)), rng.choice(SHELVES))
    return None


def _busy_days(first: date) -> list[int]:
    """Three weekdays of the month, more than three days apart."""
    month = (first + timedelta(offset) for offset in range(31))
    weekdays = [day.day for day in month if day.month == first.month and day.weekday() < _SATURDAY]
    busy: list[int] = []
    for day in Rng(stream(first.isoformat(), "demand")).shuffled(weekdays):
        if all(abs(day - other) > 3 for other in busy):
            busy.append(day)
    return busy[:3]


def your_deal(profile: Profile) -> int:
    """A discount in percent, for a player whose last real games earned little."""
    hauls = [game.earned for game in profile.history if game.real]
    if len(hauls) < 3:
        return 0
    earned = sum(part * worth for haul in hauls for part, worth in zip(haul, _WORTH, strict=True))
    shortfall = max(0, _FAIR_HAUL * len(hauls) - earned)
    return min(25, 5 * _rounded(20 * shortfall, 2 * _FAIR_HAUL * len(hauls)))


class Today(NamedTuple):
    """Everything that moves a price."""

    sale: Sale | None
    holiday: Sale | None
    deal: int
    rank_percent: int

    def price(self, item: ItemName, *, in_game: bool = False) -> Purse:
        base = (MARKET_PRICES if in_game else STORE_PRICES)[item]
        return self._scaled(base, self._factor(shelf_of(item)))

    def price_to_keep(self, name: ExploitName) -> Purse:
        """Resources only, and no discount but a holiday's."""
        base = KEEP_BLACK_BOX
        if name in STORE_PRICES:
            base = Purse(0, *(KEEP_MULTIPLE * part for part in STORE_PRICES[name][1:]))
        factor = self.holiday.factor_for("EXPLOITS") if self.holiday else FULL_PRICE
        return self._scaled(base, factor * 100)

    def change(self, shelf: Shelf) -> int:
        """A shelf's badge in percent, such as -15. The rank's share is not in it."""
        return _rounded(self._factor(shelf), FULL_PRICE) - 100

    @property
    def gauge(self) -> int:
        """From 0 for the lowest prices, through 2 for normal ones, to 4."""
        change = sum(map(self.change, SHELVES)) / len(SHELVES)
        return sum((change > -20, change >= 0, change > 0, change >= 15))

    @property
    def reasons(self) -> tuple[str, ...]:
        reasons = [f"{self.sale.name} // {self.sale.spoken()}"] if self.sale else []
        if self.deal:
            reasons.append(f"YOUR DEAL // {self.deal}% OFF")
        reasons = reasons or ["NORMAL PRICES TODAY"]
        if self.rank_percent > 100:
            reasons.append(f"DECRYPTOR +{self.rank_percent - 100}%")
        return tuple(reasons)

    def _factor(self, shelf: Shelf) -> int:
        """In thousandths times percent."""
        factor = self.sale.factor_for(shelf) if self.sale else FULL_PRICE
        return min(max(factor * (100 - self.deal), LOWEST * 100), HIGHEST * 100)

    def _scaled(self, base: Purse, factor: int) -> Purse:
        scale, whole = factor * self.rank_percent, FULL_PRICE * 100 * 100
        return Purse(*(max(1, _rounded(part * scale, whole)) if part else 0 for part in base))


def today(profile: Profile, now: Moment) -> Today:
    day = now.utc_day
    return Today(sale_on(day), holiday_on(day), your_deal(profile), rank_percent(profile.rank))


def shelf_of(item: ItemName) -> Shelf:
    if is_patch(item):
        return "PATCHES"
    return "BLACK BOXES" if is_box(item) else "EXPLOITS"


def _rounded(numerator: int, denominator: int) -> int:
    """Halves go up, which `round` does not do."""
    return (2 * numerator + denominator) // (2 * denominator)
