"""Saves that start in the middle of STORY, for the page under CPython and in a browser."""

from bytefall.career.drop import runs
from bytefall.career.drop.profile import Profile, Story
from bytefall.career.drop.save import SAVE
from bytefall.career.drop.story_start import next_settings
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.games.drop.board import parse_board
from bytefall.games.drop.engine import RULES
from bytefall.play.session import Session
from tests.career.drop.player import RICH
from tests.ui.drop.careers import PLAIN_DAY
from tests.ui.tab import Tab

FAR_AHEAD = 99_999  # a day, so that nobody has been away


def reader(files=0, *, stock=None, **story):
    """Somebody who has seen the intro and recovered so many files."""
    story = Story(**{"begun": True, "files": files, "played_on": FAR_AHEAD} | story)
    return Profile(mode="story", welcomed=True, purse=RICH, stock=stock or {}, story=story)


def with_a_chain(state, links):
    """Each link of a drop in A leaves the stack at the height that the next number needs."""
    rows = [f"{number}......" for number in range(links + 1, 2, -1)]
    board = parse_board([*rows, "=......", "=......"], 7)
    return state._replace(board=board, queue=(links + 2,) * 4)


def storage_of(profile, depth=None, **changes):
    """With a `depth`, a game is under way in which any drop cracks that key."""
    storage = MemoryStorage()
    save = Save(SAVE, storage)
    if depth is not None:
        session = Session.new(RULES, next_settings(profile), "test")
        key = session.state.key
        for _ in range(depth):
            key = key.deeper()._replace(offers=key.offers)
        staged = {"key": key, "score": key.target, "steps": 1, "drops": 1} | changes
        session.state = session.state._replace(**staged)
        save.keep("story", session)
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
