"""Short games that between them use every game, mode, exploit, patch, infection and box."""

import random
from itertools import cycle, product

from bench.record_corpus import hands
from bytefall.games.bloxorz.campaign import CAMPAIGN, campaign_settings
from bytefall.games.drop.dailies import DAILIES, daily_game
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.games.drop.state import Settings, Setup
from bytefall.games.drop.story_keys import StoryStart
from bytefall.games.drop.versus.options import BOTS, LEVELS, MATCH_TYPES, MatchSettings
from bytefall.games.tron.settings import Settings as TronSettings
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from bytefall.ui.arcade.games import GAMES as ARCADE
from bytefall.ui.arcade.setups import deal
from tests.corpus.fixtures import plain_state

FIRST_DAY = 20_800
TRON_OPTIONS = (
    TronSettings(),
    TronSettings(original_pace=True),
    TronSettings(invincible=True, rate_gain=9),
    TronSettings(constant_wait=2, start_score=0x2000, win_score=0x2400),
)


def _with_everything(mode, difficulty, exploit, chance):
    return Settings(
        difficulty,
        mode,
        loadout=tuple(dict.fromkeys([exploit, "BLACK BOX", *chance.sample(PLAYABLE, 2)])),
        infected_bits=MODES[mode].infected_bits,
        patches=tuple(chance.sample(MODES[mode].patches, chance.randrange(3))),
        free_exploit=exploit,
        side_slots=2,
        patch_slots=2,
        brought=tuple(chance.sample([*BOXES, "BLACK BOX", exploit], chance.randrange(3))),
        market=tuple(chance.sample(PLAYABLE, chance.choice([0, 5, len(PLAYABLE)]))),
    )


def _bytefall_settings(chance):
    difficulties = cycle(DIFFICULTIES)
    for mode, exploit in product(("classic", "classic", "classic", "blitz", "zen"), EXPLOITS):
        difficulty = next(difficulties) if mode == "classic" else "normal"
        yield _with_everything(mode, difficulty, exploit, chance), 80
    for difficulty in DIFFICULTIES:
        yield Settings(difficulty), 40
        for number in (1, 25, 50, 75, 100):
            yield puzzle_settings(difficulty, number), 12
    for files in (0, 1, 3, 5, 6, 8, 9, 10, 12, 14, 15, 16, *range(17, 55, 2), 54):
        yield Settings(mode="story", story=StoryStart(files)), 110
    for exploit in ("RNG", "TROJAN", "BLACK BOX"):
        setup = Setup(("..3....", ".=-5..."), bits=(2, 3), reveals=(4,), meter=3, earned=exploit)
        yield Settings(mode="tutorial", setup=setup), 10


def _games(chance):
    """The name, the settings, any seed of its own and the most moves of each."""
    for settings, most in _bytefall_settings(chance):
        yield "bytefall", settings, None, most
    for day, name in product(range(FIRST_DAY, FIRST_DAY + 4), DAILIES):
        yield "bytefall", *finish(daily_game(day, name)), 60
    bots = cycle(BOTS)
    for level, match_type in product(LEVELS, MATCH_TYPES):
        loadout = ("BLACK BOX", *chance.sample(PLAYABLE, 2))
        layers, exploits = chance.random() < 0.8, chance.random() < 0.8
        options = (level, next(bots), match_type, 500, 500, layers, exploits, loadout)
        yield "bytefall-vs", MatchSettings(*options), None, 120
    for options in TRON_OPTIONS * 3:
        yield "tron", options, None, 400
    for number in range(1, len(CAMPAIGN) + 1):
        yield "bloxorz", campaign_settings(number), "", 60
    for (name, game), seed in product(ARCADE.items(), ("one", "two", "three")):
        for mode in game.modes:
            yield name, finish(deal(game, mode, seed)).settings, seed, 70


def record():
    chance = random.Random(1)
    for number, (name, settings, seed, most) in enumerate(_games(chance)):
        session = Session.new(GAMES[name].rules(), settings, f"c{number}" if seed is None else seed)
        loses = number % 4 == 3
        hands.play(session, chance, most // 20 if loses else most)
        hands.play(session, chance, 150 * loses, careless=True)
        yield {
            "link": replay_link(session.record),
            "summary": session.summary._asdict(),
            "state": plain_state(session.state),
        }
