"""A stand-in profile, for trying things out where nothing is earned, charged or saved."""

from typing import Final

from bytefall.career.drop.introductions import TOPICS
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile, Story
from bytefall.career.drop.purse import RESOURCE_CAP, Purse
from bytefall.career.drop.unlocks import XP_PER_LEVEL, level_at
from bytefall.games.drop.engine import LOADOUT_SLOTS
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.story_keys import LAST_FILE
from bytefall.kit.calendar import Moment

PLAY_MONEY: Final = Purse(*(RESOURCE_CAP for _ in Purse._fields))


def preview_of(profile: Profile) -> Profile:
    """The story stays where the player has got to, until they ask for all of it."""
    loadout = profile.loadout or tuple(EXPLOITS)[:LOADOUT_SLOTS]
    return profile._replace(
        purse=PLAY_MONEY, loadout=loadout, ledger=(), runs={}, unshown=(), introduced=TOPICS
    )


def with_every_file(profile: Profile, now: Moment) -> Profile:
    story = Story(begun=True, files=LAST_FILE, played_on=now.local_day)
    return profile._replace(story=story)


def at_level(profile: Profile, level: int, now: Moment) -> Profile:
    """With all that the levels on the way give. They are filed, but only the last pops up."""
    if level <= level_at(profile.xp):
        return profile
    ledger = Ledger(profile, now)
    ledger.gain_xp(level * XP_PER_LEVEL - profile.xp)
    last = [news for news in ledger.take_news() if news.kind == "level"][-1:]
    return ledger.close()._replace(unshown=(*profile.unshown, *last))
