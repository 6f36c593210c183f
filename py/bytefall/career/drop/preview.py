"""A stand-in profile, for trying things out where nothing is earned, charged or saved."""

from typing import Final

from bytefall.career.drop.profile import Profile, Story
from bytefall.career.drop.purse import RESOURCE_CAP, Purse
from bytefall.games.drop.engine import LOADOUT_SLOTS
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.story_keys import LAST_FILE

PLAY_MONEY: Final = Purse(*(RESOURCE_CAP for _ in Purse._fields))


def preview_of(profile: Profile) -> Profile:
    loadout = profile.loadout or tuple(EXPLOITS)[:LOADOUT_SLOTS]
    story = Story(begun=True, files=LAST_FILE)
    return profile._replace(purse=PLAY_MONEY, loadout=loadout, story=story, runs={}, unshown=())
