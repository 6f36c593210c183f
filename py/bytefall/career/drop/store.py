"""Buying: for one game in the STORE, and exploits to keep."""

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.loadout import check_unlocked, fill_free_slots, loadout_locked
from bytefall.career.drop.prices import STORE_PRICES, shelf_of, today
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import MASTER_KEY, Purse
from bytefall.career.drop.unlocks import Access
from bytefall.games.drop.market import is_exploit
from bytefall.games.drop.names import ExploitName, ItemName
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment


def cost(
    profile: Profile, item: ItemName, now: Moment, *, master_key: bool, in_game: bool = False
) -> Purse:
    if item not in STORE_PRICES:
        raise Refused(f"{item} is only sold to keep")
    if master_key and not is_exploit(item):
        raise Refused("a MASTER KEY buys only exploits")
    return MASTER_KEY if master_key else today(profile, now).price(item, in_game=in_game)


def buy(
    profile: Profile, access: Access, item: ItemName, now: Moment, *, master_key: bool = False
) -> Profile:
    if is_exploit(item):
        check_unlocked(access, item)
    ledger = Ledger(profile, now)
    add_to_stock(ledger, item, master_key=master_key)
    return ledger.close()


def add_to_stock(ledger: Ledger, item: ItemName, *, master_key: bool = False) -> None:
    charge(ledger, item, cost(ledger.profile, item, ledger.now, master_key=master_key))
    ledger.stock(item, 1)
    ledger.add("store buys")


def charge(ledger: Ledger, item: ItemName, price: Purse) -> None:
    ledger.spend(price, item)
    if price != MASTER_KEY:
        change = today(ledger.profile, ledger.now).change(shelf_of(item))
        ledger.add("bargains", change < 0)
        ledger.add("dear buys", change > 0)


def buy_to_keep(profile: Profile, access: Access, name: ExploitName, now: Moment) -> Profile:
    """It goes into a free slot, if the loadout can change."""
    check_unlocked(access, name)
    if access.owns(name):
        raise Refused("it is yours already")
    ledger = Ledger(profile, now)
    ledger.spend(today(profile, now).price_to_keep(name), f"{name}, TO KEEP")
    kept = (*profile.kept, name)
    ledger.profile = ledger.profile._replace(kept=kept)
    if not loadout_locked(profile):
        ledger.profile = fill_free_slots(ledger.profile, access._replace(kept=kept), [name])
    ledger.add("kept")
    ledger.best("kept at once", len(kept))
    return ledger.close()
