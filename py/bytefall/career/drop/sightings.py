"""What is earned outside a game, such as by watching and poking the bots' world."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bytefall.career.drop.achievements import BY_COUNTER
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.kit.calendar import Moment


class Deed(NamedTuple):
    """Something for the career: a count, one of a set, or a resource to keep."""

    kind: Literal["count", "collect", "reward"]
    name: str
    member: str = ""


def credit(profile: Profile, deeds: Iterable[Deed], now: Moment) -> Profile:
    """The same profile if they bring nothing nearer, so that an idle page writes no save."""
    worthy = [deed for deed in deeds if _matters(profile, deed)]
    if not worthy:
        return profile
    ledger = Ledger(profile, now)
    for kind, name, member in worthy:
        match kind:
            case "count":
                ledger.add(name)
            case "collect":
                ledger.collect(name, member)
            case "reward":
                catch = Purse(**{name: 1})
                ledger.award(
                    "reward", f"FISHED UP {catch.spoken()}", catch, "A bot's catch is yours."
                )
    return ledger.close()


def _matters(profile: Profile, deed: Deed) -> bool:
    match deed.kind:
        case "count":
            return any(
                row.name not in profile.achievements for row in BY_COUNTER.get(deed.name, ())
            )
        case "collect":
            return f"{deed.name}:{deed.member}" not in profile.counters
    return True
