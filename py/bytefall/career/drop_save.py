"""ByteFall's save. Its progress is the player's profile."""

from typing import Final

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.unlocks import level_at
from bytefall.career.save import SaveKind


def describe(profile: Profile) -> str:
    rank = f"DECRYPTOR {profile.rank}, " if profile.rank else ""
    return f"{rank}Lv {level_at(profile.xp)}, best {max(profile.bests.values(), default=0):,}"


SAVE: Final = SaveKind("bytefall", "ByteFall", Profile, describe)
