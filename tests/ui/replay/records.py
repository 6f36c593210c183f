"""A recorded game of every kind, and tabs that open their links."""

from functools import cache

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.story_start import next_settings
from bytefall.games.bloxorz import engine as bloxorz
from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.games.drop import engine as drop
from bytefall.games.drop.dailies import DAILIES, daily_game
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.games.drop.state import Settings
from bytefall.games.drop.versus import engine as versus
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.tron import autopilot
from bytefall.games.tron import engine as tron
from bytefall.games.tron.settings import Settings as TronSettings
from bytefall.kit.calendar import DAY_MS
from bytefall.kit.work import finish
from bytefall.play.links import challenge_link, replay_link
from bytefall.play.session import Session
from bytefall.ui.arcade.games import GAMES as ARCADE
from bytefall.ui.arcade.setups import deal
from tests.ui.bloxorz.playing import route_of
from tests.ui.tab import NOON, Tab

TODAY = NOON // DAY_MS


def played(session, choose, most=40):
    for _ in range(most):
        if not session.over:
            session.play(choose(session.state))
    return session


def lowest_column(state):
    return "ABCDEFGH"[min(range(len(state.board)), key=lambda column: len(state.board[column]))]


def bytefall_game(settings, seed="abc", most=40):
    return played(Session.new(drop.RULES, settings, seed), lowest_column, most)


def arcade_game(name, seed="abc", most=60):
    game = ARCADE[name]
    session = finish(deal(game, "easy", seed))
    for _ in range(most):
        for move in () if session.over else finish(game.hint(session.state)).moves:
            session.play(move)
    return session


def tron_game(seed="abc", most=120):
    return played(Session.new(tron.RULES, TronSettings(), seed), autopilot.choose, most)


def bloxorz_game(settings, route):
    moves = iter(route)
    return played(Session.new(bloxorz.RULES, settings, ""), lambda _: next(moves), len(route))


def _match():
    def choose(match):
        return "cpu:" + lowest_column(match.cpu.game) if match.steps % 2 else "A"

    return played(Session.new(versus.RULES, MatchSettings(), "abc"), choose, 100)


_MAKERS = {
    "classic": lambda: bytefall_game(Settings("hard"), most=400),
    "blitz": lambda: bytefall_game(Settings(mode="blitz")),
    "zen": lambda: bytefall_game(Settings(mode="zen")),
    "puzzle": lambda: bytefall_game(puzzle_settings("hard", 90)),
    "story": lambda: bytefall_game(next_settings(Profile()), most=8),
    **{
        f"daily-{name}": lambda name=name: bytefall_game(*finish(daily_game(TODAY - 2, name)))
        for name in DAILIES
    },
    "vs": _match,
    "tron": tron_game,
    "bloxorz": lambda: bloxorz_game(campaign_settings(8), route_of(8)),
    **{name: lambda name=name: arcade_game(name) for name in ARCADE},
}
KINDS = list(_MAKERS)


@cache
def game_of(kind):
    return _MAKERS[kind]()


def at_link(link, **options):
    page, _, fragment = link.rpartition(".html#")
    tab = Tab(page.rpartition("/")[2], fragment, **options)
    tab.wait()
    return tab


def watching(session, **options):
    return at_link(replay_link(session.record), **options)


def challenged(session, **options):
    return at_link(challenge_link(session.record), **options)


def standing(tab):
    return tab.state["moves"], tab.state["score"], tab.state["status"]
