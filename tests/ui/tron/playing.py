"""Playing TronSolitare through its page."""

from functools import cache

from bytefall.games.tron import autopilot
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings
from bytefall.play.links import replay_link
from bytefall.play.session import Session

BUTTONS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
TICK_MS = 440


@cache
def autopilot_link(seed, moves=2000, **settings):
    session = Session.new(RULES, Settings(**settings), seed)
    while not session.over and session.state.moves < moves:
        session.play(autopilot.choose(session.state))
    return replay_link(session.record)


def fragment_of(link):
    return link.partition("#")[2]


def steer_like_the_autopilot(tab, ticks=2000):
    game = tab.page.launcher.game
    for _ in range(ticks):
        if not game.controller.over:
            tab.press(BUTTONS[autopilot.choose(game.state)])
            tab.wait(tab.timers["tick"] - tab.clock)


def crash(tab, way="Up"):
    """Straight on until something is hit, and then until the result shows."""
    tab.press(way)
    tab.wait(45 * TICK_MS)
    assert tab.state["status"] == "lost"


def moves_of(tab):
    return tab.page.launcher.session().record.moves.replace(" ", "")
