"""How often bots of several strengths win each medal, over a run of days.

python -m bench.medals [--days 20] [NAME ...]

The medals for a time are left out: a bot's clock says nothing of a person's.
"""

import argparse
from collections import Counter
from functools import partial

from bytefall.bots import drop, tron
from bytefall.career.today import days, medals
from bytefall.career.today.save import Diary
from bytefall.games.arcade.codebreaker.engine import pips
from bytefall.games.arcade.defrag import board as defrag_board
from bytefall.games.arcade.defrag.engine import move_for
from bytefall.games.arcade.merge import board as merge_board
from bytefall.games.drop.dailies import daily_game
from bytefall.games.drop.pacesetters import BLITZ_DROPS
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish
from bytefall.play.dailies import Daily
from bytefall.play.session import Session
from bytefall.ui.arcade.games import GAMES

FIRST_DAY = 20_900


def play_bytefall(level, daily, rng):
    session = Session.new(drop.RULES, *finish(daily_game(daily.day, daily.game)))
    finish(drop.ARENA.play_level(level, session, BLITZ_DROPS if daily.game == "blitz" else None))
    return session


def play_arcade(careless_percent, daily, rng):
    """Follows the hints, apart from a share of moves that it makes at random."""
    game = GAMES[daily.game]
    session = Session.new(game.rules, finish(game.deal("normal", daily.seed)), daily.seed)
    while not session.over:
        if rng.chance(careless_percent, 100):
            move = rng.choice(PLAUSIBLE[daily.game](session.state))
        else:
            (move,) = finish(game.hint(session.state)).moves
        try:
            session.play(move)
        except Refused:
            continue
    return session


def any_swap(state):
    swaps = defrag_board.working_swaps(state.board)
    return [move_for(*map(defrag_board.cell_of, swap[:2])) for swap in swaps]


def fits_the_last_try(state):
    codes = [f"{number}" for number in range(1111, 7778) if set(f"{number}") <= set("1234567")]
    last = state.tries[-1:]
    return [code for code in codes if all(pips(code, bits) == seen for bits, seen in last)]


def play_tron(careless_in_1000, daily, rng):
    """The autopilot, which now and then fails to turn."""
    session = tron.ARENA.begin(daily.seed)
    while not session.over:
        move = finish(tron.ARENA.levels["autopilot"](session.state, rng))
        session.play(session.state.heading or move if rng.chance(careless_in_1000, 1000) else move)
    return session


PLAUSIBLE = {
    "merge": lambda _: list(merge_board.DIRECTIONS),
    "defrag": any_swap,
    "codebreaker": fits_the_last_try,
}
BYTEFALL_BOTS = {
    level.upper(): partial(play_bytefall, level) for level in ("random", "easy", "normal", "hard")
}
ARCADE_BOTS = {f"{share}% careless": partial(play_arcade, share) for share in (100, 50, 15, 0)}
BOTS = {
    **dict.fromkeys(medals.BY_BOTS, BYTEFALL_BOTS),
    **dict.fromkeys(PLAUSIBLE, ARCADE_BOTS),
    "tron": {f"{share / 10}% careless": partial(play_tron, share) for share in (200, 50, 10, 0)},
}


def medal_won(play, daily):
    session = play(daily, Rng(stream(daily.seed, "medals")))
    result = days.standing(Diary(), daily, session)
    if daily.game in medals.BY_BOTS:
        result = result._replace(marks=finish(medals.marks_by_bots(daily.game, daily.day)))
    return medals.medal_of(daily.game, result)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=list(BOTS))
    parser.add_argument("--days", type=int, default=20)
    options = parser.parse_args()
    print("days with no medal / bronze / silver / gold")
    for name in options.names:
        dailies = [Daily(name, FIRST_DAY + day) for day in range(options.days)]
        for bot, play in BOTS[name].items():
            won = Counter(medal_won(play, daily) for daily in dailies)
            counts = " / ".join(str(won[medal]) for medal in ("", *medals.MEDALS))
            print(f"{name:12}{bot:16}{counts}", flush=True)


if __name__ == "__main__":
    main()
