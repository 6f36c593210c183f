"""Saves that start in the middle of a match, and a clock that also plays the animations."""

from bytefall.career.drop import runs
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.games.drop.versus.engine import RULES
from bytefall.play.links import read_replay
from bytefall.play.session import Session
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.tab import Tab

_TICK_MS = 50


def storage_with_match(match, profile=None):
    profile = runs.begin(profile or veteran(), match.seed, match.player.game.settings)
    storage = storage_with(profile._replace(mode="vs"))
    session = Session.new(RULES, match.settings, match.seed)
    session.state = match
    save = Save(SAVE, storage)
    save.keep("vs", session)
    save.commit()
    return storage


def in_the_match(match, profile=None):
    tab = Tab("bytefall", local=storage_with_match(match, profile))
    tab.press("START", "RESUME")
    return tab


def watch(tab, ms):
    for _ in range(ms // _TICK_MS):
        tab.wait(_TICK_MS)
        tab.finish_animation()


def moves_of(tab):
    return read_replay(tab.state["link"].partition("#")[2]).moves.split()


def match_of(tab):
    return tab.router.shown_session().state
