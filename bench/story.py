"""A bot plays STORY from the first file to the last: python -m bench.story [--level L] [--runs N]

It goes deeper at every key, drops each exploit that it earns, and uses no kit.
"""

import argparse
import json
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.story_start import next_settings
from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, free_bits
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import Event, KeyCracked
from bytefall.games.drop.search.bot import SKILLS, Skill, choose_column
from bytefall.games.drop.search.lookahead import View
from bytefall.games.drop.state import State
from bytefall.games.drop.story_keys import LAST_FILE, SEASONS
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish
from bytefall.story import progress

MOST_GAMES = 400
MOST_MOVES = 5000  # in one game


class Campaign(NamedTuple):
    profile: Profile
    recovered: list[tuple[int, int]]  # each file as it came, and the game that brought it
    drops: int


def play_through(skill: Skill, seed: str) -> Campaign:
    profile, recovered, drops = progress.begin(Profile(), Moment(0)), [], 0
    for game in range(1, MOST_GAMES + 1):
        name = f"{seed}g{game}"
        state, rng = start(next_settings(profile), name), Rng(stream(name, "bot"))
        for _ in range(MOST_MOVES):
            before = state
            _, state, events = next_move(before, skill, rng)
            profile = progress.after_move(profile, name, before, state, events, Moment(0)).profile
            keys = [event.key for event in events if isinstance(event, KeyCracked)]
            recovered += [(key.file, game) for key in keys if key.file]
            if state.status != "playing":
                break
        drops += state.drops
        if profile.story.files == LAST_FILE:
            break
    return Campaign(profile, recovered, drops)


def next_move(state: State, skill: Skill, rng: Rng) -> tuple[str, State, tuple[Event, ...]]:
    """The first of the bot's choices that the rules allow, and what comes of it."""
    for move in _choices(state, skill, rng):
        try:
            return move, *step(state, move)
        except Refused:
            continue
    raise AssertionError("the bot has no legal move")


def _choices(state: State, skill: Skill, rng: Rng) -> Iterator[str]:
    if state.key and state.key.cracked:
        yield moves.DISCONNECT if state.key.files == LAST_FILE else moves.GO_DEEPER
    yield moves.ARM
    by_height = sorted(range(len(state.board)), key=lambda column: len(state.board[column]))
    if state.armed:
        if len(bits := list(free_bits(state.board))) > 1:
            yield moves.swap(bits[0], bits[-1])
        yield from (moves.pivot(column, abs(column - 1)) for column in by_height)
        by_height.reverse()
    else:
        # The search knows only bits and layers.
        if all(block.kind in ("bit", "layer") for stack in state.board for block in stack):
            view = View(state.board, state.queue[0], state.drops_to_rise)
            yield COLUMN_NAMES[finish(choose_column(view, skill, rng))]
    yield from (COLUMN_NAMES[column] for column in by_height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=SKILLS, default="normal")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    totals = []
    for run in range(arguments.runs):
        campaign = play_through(SKILLS[arguments.level], f"story{run}")
        games = dict(campaign.recovered)
        ends = {season.name: games.get(season.files[-1]) for season in SEASONS}
        totals.append(games.get(LAST_FILE, MOST_GAMES))
        print(json.dumps({"files": len(games), "drops": campaign.drops, "ended in game": ends}))
    print(json.dumps({"level": arguments.level, "median games": median(totals)}))


if __name__ == "__main__":
    main()
