"""How often a bot that sees only what a player sees reaches each mode's hardest achievements.

Run as `python -m bench.drop_goals`. In a timed mode it drops once every 1.5 seconds.
"""

import math
from functools import partial

from bytefall.career.drop import runs
from bytefall.career.drop.achievements import ACHIEVEMENTS
from bytefall.career.drop.profile import Profile
from bytefall.games.drop import engine, moves
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.search.bot import Skill, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import Moment
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish

DROP_MS = 1500
GREEDY = Skill(depth=2, greed=0.2)
# How hard each block is to be rid of: a bit by its number, a layer by its levels.
WEIGHTS = {"bit": (0, 1.3, 0.9, 0.9, 1, 1.2, 1.5, 1.8), "layer": (0, 2.6, 3.4)}
EMPTY_BOARD = -20
WORTH_AN_EXPLOIT = 2.5


def score_high(state, rng):
    return COLUMN_NAMES[finish(choose_column(view_of(state), GREEDY, rng))]


def clutter(state):
    if state.status == "lost":
        return math.inf
    if not any(state.board):
        return EMPTY_BOARD
    blocks = sum(WEIGHTS[block.kind][block.number] for stack in state.board for block in stack)
    return blocks + sum(len(stack) ** 2 for stack in state.board) / 20


def outcomes(state, rng):
    """The state after each column, with imagined numbers inside the layers."""
    imagine = partial(rng.between, 1, len(state.board))
    return [engine.play_turn(state, column, imagine)[0] for column in range(len(state.board))]


def clutter_after_next_bit(state, rng):
    if state.status != "playing" or not any(state.board):
        return clutter(state)
    futures = [state._replace(queue=(bit + 1,)) for bit in range(len(state.board))]
    return sum(min(map(clutter, outcomes(future, rng))) for future in futures) / len(futures)


def tidy_up(state, rng):
    if state.earned:
        armed, _ = engine.step(state, moves.ARM)
        if min(map(clutter, outcomes(armed, rng))) < clutter(state) - WORTH_AN_EXPLOIT:
            return moves.ARM
    after = outcomes(state, rng)
    likely = sorted(range(len(after)), key=lambda column: clutter(after[column]))[:4]
    return COLUMN_NAMES[min(likely, key=lambda column: clutter_after_next_bit(after[column], rng))]


# The mode, the bot, how many games, the drops after which it stops, and what it plays for.
TRIALS = (
    ("daily-decrypt", score_high, 20, 40, ("CODEBOOK",)),
    ("daily-blitz", score_high, 10, 60_000 // DROP_MS, ("COFFEE BREAK",)),
    ("blitz", score_high, 10, 120_000 // DROP_MS, ("OVERCLOCKED", "THROUGHPUT")),
    ("zen", score_high, 10, 300, ("IDLE LOOP", "FLOW STATE")),
    ("zen", tidy_up, 20, 100, ("EMPTY MIND",)),
    ("breach", tidy_up, 80, 60, ("CROWBAR", "WE'RE IN")),
)


def achievements_in(mode, bot, most_drops, number):
    settings = Settings(mode=mode, loadout=STANDARD_FIVE if MODES[mode].daily else ())
    seed, rng = f"goal{number}", Rng(number)
    state, profile = engine.start(settings, seed), runs.begin(Profile(), seed, settings)
    while state.status == "playing" and state.drops < most_drops:
        before = state
        state, events = engine.step(before, bot(before, rng))
        profile = runs.after_move(profile, seed, before, state, events, Moment(0)).profile
    return profile.achievements


if __name__ == "__main__":
    for mode, bot, games, most_drops, names in TRIALS:
        earned = [achievements_in(mode, bot, most_drops, number) for number in range(games)]
        for name in names:
            reached = sum(name in game for game in earned)
            print(f"{name} ({ACHIEVEMENTS[name].task}): {reached} of {games} games")
