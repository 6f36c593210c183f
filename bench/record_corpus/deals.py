"""What 20 seeds or dates deal in each game and level, and what each numbered puzzle is."""

import random
from datetime import date, timedelta

from bench.record_corpus import hands
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.drop.dailies import DAILIES
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from bytefall.ui.arcade.games import GAMES as ARCADE
from tests.corpus.fixtures import dealt_by, plain_state

LEVELS = ("easy", "normal", "hard")
SEEDS = [
    *map(str, range(1, 15)),
    "abc",
    "ABC",
    "k7m2pq9xwd",
    "0",
    "%D0%BC%D0%BE%D1%81%D1%82",
    "z" * 200,
]
# Every day of the week comes up, on both sides of a new year.
DATES = [(date(2026, 9, 1) + timedelta(days=9 * step)).isoformat() for step in range(20)]

SEEDED = [
    *(f"bytefall.html#play/classic/{level}" for level in LEVELS),
    *(f"bytefall.html#play/{mode}" for mode in ("blitz", "zen", "vs")),
    *(f"arcade.html#play/{name}/{mode}" for name, game in ARCADE.items() for mode in game.modes),
    *(f"bloxorz.html#endless/{level}" for level in LEVELS),
    "tron.html#play",
]
DAILY = [
    *(f"bytefall.html#play/daily/{name}" for name in DAILIES),
    *(f"arcade.html#play/{name}/daily" for name in ARCADE),
    "bloxorz.html#daily",
    "tron.html#daily",
]
NUMBERED = [
    *(f"bloxorz.html#stage-{at + 1}" for at in range(len(CAMPAIGN))),
    *(
        f"bytefall.html#play/puzzle/{level}/{at + 1}"
        for level in LEVELS
        for at in range(SET_LENGTH)
    ),
]
# These go on dealing as they are played, so some moves are made.
MOVES_MADE = {"bytefall": 12, "bytefall-vs": 12, "tron": 60, "merge": 12, "defrag": 3}


def _deal(link, written_date, chance):
    record = dealt_by(link, written_date)
    row = {"link": link, "date": written_date, "seed": record.seed, "settings": record.settings}
    if record.game in MOVES_MADE and not record.settings.get("setup"):
        session = Session(GAMES[record.game].rules(), record)
        hands.play(session, chance, MOVES_MADE[record.game])
        row |= {"moves": session.record.moves, "state": plain_state(session.state)}
    return row


def record():
    chance = random.Random(1)
    yield from (_deal(f"{link}/{seed}", None, chance) for link in SEEDED for seed in SEEDS)
    yield from (_deal(link, written, chance) for link in DAILY for written in DATES)
    yield from (_deal(link, None, chance) for link in NUMBERED)
