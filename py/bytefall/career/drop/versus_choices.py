"""The choices on VS's setup screen. One that is locked or unknown falls back to its default."""

from collections.abc import Iterable
from typing import Final, TypeVar

from bytefall.career.drop.loadout import equipped
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.unlocks import Access, level_for, slot_levels
from bytefall.games.drop.versus.options import (
    BOTS,
    LEVELS,
    MATCH_TYPES,
    POOLS,
    TARGETS,
    MatchSettings,
)
from bytefall.games.rules import Refused

T = TypeVar("T")

_DEFAULTS: Final = MatchSettings()


def opens_at(access: Access, field: str, value: object) -> int:
    """The career level that a value of one of MatchSettings' fields needs."""
    match field, value:
        case "level", str(level):
            return level_for("cpu", f"{level.upper()} CPU")
        case "bot", str(bot):
            return level_for("bot", bot)
        case "exploits", True:
            return slot_levels(access.rank)[0]
    return 0


def choose(profile: Profile, access: Access, field: str, value: object) -> Profile:
    if (level := opens_at(access, field, value)) > access.level:
        name = value if isinstance(value, str) else field
        raise Refused(f"{name.upper()} unlocks at Lv {level}")
    return profile._replace(versus={**profile.versus, field: str(value)})


def match_settings(profile: Profile, access: Access) -> MatchSettings:
    def chosen(field: str, options: Iterable[T]) -> T:
        default: T = getattr(_DEFAULTS, field)
        stored = profile.versus.get(field)
        value = next((option for option in options if str(option) == stored), default)
        return value if opens_at(access, field, value) <= access.level else default

    exploits = chosen("exploits", (False, True))
    return MatchSettings(
        chosen("level", LEVELS),
        chosen("bot", BOTS),
        chosen("match_type", MATCH_TYPES),
        chosen("target", TARGETS),
        chosen("pool", POOLS),
        chosen("layers", (False, True)),
        exploits,
        equipped(profile, access) if exploits else (),
    )
