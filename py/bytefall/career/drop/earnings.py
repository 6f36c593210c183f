"""What a move's events earn: XP, KEYS and resources, with their fractions carried over."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.unlocks import rank_percent
from bytefall.games.drop.difficulty import BYTE
from bytefall.games.drop.events import BonusPaid, Decrypted, Event, Peeled, Quarantined, Wiped
from bytefall.games.drop.modes import ModeName
from bytefall.games.drop.state import State

# Twentieths, times a mode's percent, times a rank's percent: every fraction is exact.
WHOLE: Final = 20 * 100 * 100
CHAIN_KEYS: Final = {5: 2, 7: 5}  # by link
FIRST_CRYPTO_LINK: Final = 3

_ALL: Final = Purse(100, 100, 100, 100, 100)
_HALF: Final = Purse(100, 50, 50, 50, 50)
PERCENT_BY_MODE: Final[dict[ModeName, Purse]] = {
    "classic": _ALL,
    "story": _ALL,
    "blitz": _HALF,
    "zen": _HALF,
    "puzzle": Purse(100),
    "daily-decrypt": _ALL,
    "daily-blitz": _ALL,
    "daily-puzzle": _ALL,
    "breach": _ALL,
    "vs": Purse(100, crypto=100, rootkits=100),
}


class Yield(NamedTuple):
    """The things in a move that pay."""

    bits: int
    down: int
    across: int
    crossed: int
    layers: int
    late_links: int
    whole_bytes: int
    flat: Purse  # rewards that no mode or rank changes


def yield_of(events: Iterable[Event]) -> Yield:
    bits = layers = late_links = whole_bytes = keys = quarantined = 0
    ways: list[tuple[bool, bool]] = []
    for event in events:
        if isinstance(event, Decrypted):
            ways += [(match.down, match.across is not None) for match in event.matches]
            late_links += event.link >= FIRST_CRYPTO_LINK
            keys += CHAIN_KEYS.get(event.link, 0)
        elif isinstance(event, Peeled):
            layers += event.block.kind == "bit"
        elif isinstance(event, BonusPaid) and event.bonus == BYTE:
            whole_bytes += event.times
        elif isinstance(event, Wiped) and event.cause == "RAINBOW TABLE":
            bits += len(event.blocks)
        elif isinstance(event, Quarantined):
            quarantined += 1
    down, across, crossed = map(ways.count, ((True, False), (False, True), (True, True)))
    flat = Purse(keys, rootkits=quarantined)
    return Yield(bits + len(ways), down, across, crossed, layers, late_links, whole_bytes, flat)


def pay_out(ledger: Ledger, before: State, paying: Yield) -> tuple[Purse, Purse]:
    """Returns what the move earned, and what a CRYPTOJACKER stole instead."""
    if not (paying.bits or paying.layers or any(paying.flat)):
        return Purse(), Purse()
    profile, percent = ledger.profile, rank_percent(ledger.profile.rank)
    twentieths = Purse(
        keys=2 * paying.bits,
        bugs=4 * paying.down,
        cache=4 * paying.across,
        crypto=20 * paying.late_links,
        rootkits=10 * paying.crossed + paying.layers + 20 * paying.whole_bytes,
    )
    shares = zip(twentieths, PERCENT_BY_MODE[before.settings.mode], strict=True)
    total = profile.crumbs.plus(Purse(*(part * share * percent for part, share in shares)))
    xp, xp_crumbs = divmod(profile.xp_crumbs + paying.bits * percent, 100)
    crumbs = Purse(*(part % WHOLE for part in total))
    ledger.profile = profile._replace(crumbs=crumbs, xp_crumbs=xp_crumbs)

    rewards = {
        "DECRYPTING": Purse(*(part // WHOLE for part in total)),
        "LONG CHAINS": Purse(paying.flat.keys),
        "QUARANTINES": paying.flat._replace(keys=0),
    }
    reward, stolen, robbed = Purse(), Purse(), before.infection("CRYPTOJACKER")
    for cause, due in rewards.items():
        kept = Purse(due.keys) if robbed else due
        ledger.earn(kept, cause)
        reward, stolen = reward.plus(kept), stolen.plus(due.less(kept))
    ledger.add("stolen", sum(stolen))
    ledger.gain_xp(xp)
    return reward, stolen
