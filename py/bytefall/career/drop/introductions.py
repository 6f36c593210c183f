"""Which currencies and kinds of slot a player has had explained, and which are due.

A career keeps that list from its start. One that has progress but no list began before there were
introductions, so its player knows everything already.
"""

from typing import Final

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import CURRENCIES
from bytefall.career.drop.unlocks import Kind, access

CURRENCY_TOPICS: Final = tuple(currency.name for currency in CURRENCIES)
SLOT_TOPICS: Final[tuple[Kind, ...]] = ("loadout slot", "side slot", "patch slot")
TOPICS: Final = (*CURRENCY_TOPICS, *SLOT_TOPICS)


def known(profile: Profile) -> tuple[str, ...]:
    if profile.introduced is not None:
        return profile.introduced
    has_progress = profile.xp or profile.rank or profile.history or any(profile.purse)
    return TOPICS if has_progress else ()


def begin(profile: Profile) -> Profile:
    """Before a newcomer earns anything, or they would be taken for a veteran."""
    return profile if known(profile) else profile._replace(introduced=())


def due(profile: Profile) -> list[str]:
    """What the player holds or has opened, and has not been told of."""
    told = known(profile)
    held = [name for name, amount in zip(CURRENCY_TOPICS, profile.purse, strict=True) if amount]
    opened = [kind for kind in SLOT_TOPICS if kind not in told and access(profile).count(kind)]
    return [name for name in held if name not in told] + list[str](opened)


def introduce(profile: Profile, topic: str) -> Profile:
    told = known(profile)
    return profile if topic in told else profile._replace(introduced=(*told, topic))
