"""How long each bot lasts alone, how long it thinks, and each level against the one below it.

Run as `python -m bench.drop_bots [--matches N] [--seed S]`. One large attack can end any match, so
even a much better side loses often, and a close figure needs hundreds of matches. Each run draws
new seeds, so that no bot is judged on games that it was tuned on; `--seed` repeats a run.
"""

import argparse
import secrets
import statistics
from itertools import pairwise
from time import process_time

from bench.stats import mean_and_error, percentile
from bytefall.games.drop import engine as solo
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.search.bot import SKILLS, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings
from bytefall.games.drop.versus import engine, moves
from bytefall.games.drop.versus.cpu import cpu_move, skill_of, view_for
from bytefall.games.drop.versus.options import LEVELS, MatchSettings
from bytefall.games.drop.versus.pacing import next_due
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish

GAMES_ALONE = {"random": 40, "easy": 40, "normal": 40, "hard": 10, "insane": 2}
# Fewer where thinking is slow.
MATCHES = {"normal": 200, "hard": 100, "insane": 30, "oracle": 20}
MOST_DROPS = 500  # a game that lasts this long is stopped, which only lowers the mean


def alone(level, games, seed):
    lengths, began = [], process_time()
    for number in range(games):
        state, rng = solo.start(Settings(), f"{seed}alone{number}"), Rng(number)
        while state.status == "playing" and state.drops < MOST_DROPS:
            column = finish(choose_column(view_of(state), SKILLS[level], rng))
            state, _ = solo.step(state, COLUMN_NAMES[column])
        lengths.append(state.drops)
    mean, error = mean_and_error(lengths)
    move_ms = 1000 * (process_time() - began) / sum(lengths)
    print(
        f"{level} alone: {mean:.0f} ± {error:.0f} drops in {games} games, {move_ms:.1f} ms a move"
    )


def think(work, slices):
    """Finishes `work`, and adds the seconds of each slice to `slices`."""
    while True:
        began = process_time()
        try:
            next(work)
        except StopIteration as done:
            return done.value
        finally:
            slices.append(process_time() - began)


def play_match(level, challenger, seed, thoughts):
    *_, end = course_of(MatchSettings(level), challenger, seed, thoughts)
    return end


def course_of(settings, challenger, seed, thoughts):
    """The match after each move. The challenger takes the player's side, at its level's pace."""
    match, now = engine.start(settings, seed), 0
    rng = Rng(stream(seed, "challenger"))
    while due := next_due(match, now):
        drops_at = match.player.dropped_at_ms + LEVELS[challenger].move_ms
        if drops_at <= now + due.wait_ms:
            now = drops_at
            view, skill = view_for(match, "player", challenger), skill_of(challenger, "BOT")
            move = COLUMN_NAMES[finish(choose_column(view, skill, rng))]
        elif due.move:
            now, move = now + due.wait_ms, due.move
        else:
            thoughts.append([])
            now, move = now + due.wait_ms, think(cpu_move(match), thoughts[-1])
        match, _ = engine.step(match, moves.at(move, now))
        yield match


def ladder(lower, higher, matches, seed):
    thoughts = []
    played = [play_match(higher, lower, f"{seed}ladder{n}", thoughts) for n in range(matches)]
    wins = sum(match.status == "lost" for match in played)
    seconds = statistics.mean(match.clock_ms for match in played) / 1000
    print(f"{higher} beats {lower} in {wins} of {matches} matches, of {seconds:.0f} s on average")
    slices = [seconds for thought in thoughts for seconds in thought]
    totals = [sum(thought) for thought in thoughts]
    print(
        f"  it thinks for {1000 * statistics.mean(totals):.1f} ms,"
        f" {1000 * max(totals):.0f} at most;"
        f" 99% of slices take {1000 * percentile(slices, 99):.2f} ms or less"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, help="for each pair of levels")
    parser.add_argument("--seed", default=secrets.token_hex(4))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    for lower, higher in pairwise(LEVELS):
        ladder(lower, higher, options.matches or MATCHES[higher], options.seed)
    for level, games in GAMES_ALONE.items():
        alone(level, games, options.seed)
