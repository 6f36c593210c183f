"""What the Android app sells or gives, and what owning it does to a profile."""

from typing import Final, NamedTuple

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.loadout import equipped, fill_free_slots, loadout_locked
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.unlocks import access
from bytefall.career.shared.save_format import SaveKind
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.names import PatchName
from bytefall.kit.calendar import Moment, run_length, with_day

# Product ids, exactly as in the Play Console, where they can never be changed.
REMOVE_ADS: Final = "remove_ads"
FULL_ACCESS: Final = "full_access"
UPGRADE: Final = "full_access_upgrade"
DAY_ONE: Final = "day_one"  # given for pre-registering, and never sold

# Shown until Google Play has named its own.
LIST_PRICES: Final = {REMOVE_ADS: "$1.99", FULL_ACCESS: "$4.99", UPGRADE: "$2.99"}

AD_REWARD: Final[PatchName] = "RESTORE POINT"
_THANKED: Final = "day one"
_UPDATE_TOLD: Final = "update told"


class Purchases(NamedTuple):
    """What the store last said. It is no part of a backup, and RESET PROGRESS leaves it."""

    paid: tuple[str, ...] = ()
    pending: tuple[str, ...] = ()
    prices: dict[str, str] = {}

    @property
    def supporter(self) -> bool:
        """Whether anything was bought. Each product takes the banner away."""
        return any(product in LIST_PRICES for product in self.paid)

    @property
    def full_access(self) -> bool:
        return FULL_ACCESS in self.paid or UPGRADE in self.paid

    @property
    def day_one(self) -> bool:
        return DAY_ONE in self.paid

    @property
    def way_to_full_access(self) -> str:
        """An owner of REMOVE ADS pays only the difference."""
        return UPGRADE if REMOVE_ADS in self.paid else FULL_ACCESS

    def on_sale(self, product: str) -> bool:
        if self.full_access or product in self.paid:
            return False
        return product in (REMOVE_ADS, self.way_to_full_access)

    def price(self, product: str) -> str:
        return self.prices.get(product, LIST_PRICES[product])


SAVE: Final = SaveKind("purchases", "Purchases", Purchases, lambda kept: ", ".join(kept.paid))


def with_full_access(profile: Profile, owned: bool) -> Profile:
    """Gaining it fills the loadout's free slots. Losing it drops what is no longer allowed."""
    profile = profile._replace(full_access=owned)
    if owned and not loadout_locked(profile):
        return fill_free_slots(profile, access(profile), EXPLOITS)
    return profile._replace(loadout=equipped(profile, access(profile)))


def with_thanks(profile: Profile, purchases: Purchases, now: Moment, *, real: bool) -> Profile:
    """The same profile unless thanks are due, so this can be asked after every signal."""
    supporter = real and purchases.supporter and "supporter" not in profile.counters
    early = purchases.day_one and _THANKED not in profile.counters
    if not (supporter or early):
        return profile
    ledger = Ledger(profile, now)
    ledger.add("supporter", supporter)
    if early:
        ledger.add(_THANKED)
        where = "Your four themes are in SETTINGS, under LOOK."
        ledger.announce("app", "DAY ONE // THANK YOU FOR PRE-REGISTERING", where)
    return ledger.close()


def ad_reward_waits(profile: Profile, utc_day: int) -> bool:
    return not run_length(profile.watched_an_ad, utc_day)


def with_ad_reward(profile: Profile, utc_day: int, now: Moment) -> Profile:
    """`utc_day` is the day on which the ad began. The patch and the day are one write."""
    if not ad_reward_waits(profile, utc_day):
        return profile
    ledger = Ledger(profile._replace(watched_an_ad=with_day(profile.watched_an_ad, utc_day)), now)
    ledger.stock(AD_REWARD, 1)
    return ledger.close()


def with_update_notice(profile: Profile, version: int, now: Moment) -> Profile:
    """Each version is announced once."""
    if profile.counters.get(_UPDATE_TOLD) == version:
        return profile
    ledger = Ledger(profile, now)
    ledger.now_at(_UPDATE_TOLD, version)
    ledger.announce("app", "UPDATE // A NEW VERSION IS OUT", "UPDATE is on the main menu.")
    return ledger.close()
