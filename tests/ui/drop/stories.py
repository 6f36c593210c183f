"""Saves that start in the middle of STORY, for the page under CPython and in a browser."""

from bytefall.career.drop import runs
from bytefall.career.drop.profile import Profile, Story
from bytefall.career.drop.story_start import next_settings
from bytefall.career.drop_save import SAVE
from bytefall.career.save import Save
from bytefall.career.storage import MemoryStorage
from bytefall.games.drop.engine import RULES
from bytefall.play.session import Session
from tests.career.drop.player import RICH, at
from tests.ui.drop.careers import PLAIN_DAY
from tests.ui.tab import Tab

TODAY = at("2026-06-01").local_day


def reader(files=0, *, stock=None, **story):
    """Somebody who has seen the intro and recovered so many files."""
    story = Story(**{"begun": True, "files": files, "played_on": TODAY} | story)
    return Profile(mode="story", welcomed=True, purse=RICH, stock=stock or {}, story=story)


def storage_of(profile, depth=None, **changes):
    """With a `depth`, a game is under way in which any drop cracks that key."""
    storage = MemoryStorage()
    save = Save(SAVE, storage)
    if depth is not None:
        session = Session.new(RULES, next_settings(profile), "test")
        key = session.state.key
        for _ in range(depth):
            key = key.deeper()
        staged = {"key": key, "score": key.target, "steps": 1, "drops": 1} | changes
        session.state = session.state._replace(**staged)
        save.keep("main", session)
        profile = runs.begin(profile, "test", session.settings)
    save.progress = profile
    save.commit()
    return storage


def at_the_menu(profile, depth=None, now=PLAIN_DAY, **changes):
    tab = Tab("bytefall", local=storage_of(profile, depth, **changes), now=now)
    tab.press("START")
    return tab


def playing(profile, depth=0, **changes):
    tab = at_the_menu(profile, depth, **changes)
    tab.press("RESUME")
    return tab


def cracking(file, **story):
    """At the cracked card, just as a file is about to come in."""
    tab = playing(reader(file - 1, **story), depth=4)
    tab.press("Drop in column A")
    tab.finish_animation()
    return tab
