"""Matches with their boards arranged."""

from bytefall.games.drop.board import parse_board
from bytefall.games.drop.versus.engine import RULES, start
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.play.session import Session

# A 7 in C makes 30, then 52 at the second link, and a NIBBLE of 16.
CHAIN = "55.33.."
TOWER = " ".join(["=......"] * 7)


def new(**settings):
    return start(MatchSettings(**settings), "test")


def with_game(match, name, rows="", bit=7, **fields):
    side = match.side(name)
    board = parse_board(rows.split(), len(side.game.board))
    game = side.game._replace(board=board, queue=(bit, *side.game.queue[1:]), **fields)
    return match.with_side(name, side._replace(game=game))


def with_side(match, name, **fields):
    return match.with_side(name, match.side(name)._replace(**fields))


def lost_match(**settings):
    """A session in which the player piles up one column."""
    session = Session.new(RULES, MatchSettings(**settings), "pile")
    while not session.over:
        session.play(f"cpu:{'ABCDEFG'[session.state.cpu.game.drops % 7]}")
        session.play("timeout:D" if session.state.steps < 3 else "D@900")
    return session
