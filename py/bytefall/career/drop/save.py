"""ByteFall's save. Its progress is the player's profile."""

from typing import Final

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.runs import release
from bytefall.career.drop.unlocks import TOP_XP, level_at
from bytefall.career.shared.save_format import SaveKind
from bytefall.play.record import Record

_XP_A_GAME: Final = 30  # a short one


def describe(profile: Profile) -> str:
    rank = f"DECRYPTOR {profile.rank}, " if profile.rank else ""
    return f"{rank}Lv {level_at(profile.xp)}, best {max(profile.bests.values(), default=0):,}"


def worth(profile: Profile) -> int:
    return max(len(profile.history), (profile.rank * TOP_XP + profile.xp) // _XP_A_GAME)


def forget(profile: Profile, record: Record) -> Profile:
    return release(profile, record.seed) if record.seed in profile.runs else profile


SAVE: Final = SaveKind(
    "bytefall",
    "ByteFall",
    Profile,
    describe,
    worth,
    forget,
    incidental=("last_visit", "notices", "unshown"),
)
