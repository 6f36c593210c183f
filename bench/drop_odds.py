"""Fits the weights in `oracle/odds.py` to matches between equals, and checks them on others.

Run as `python -m bench.drop_odds [--matches N] [--seed S]`.
"""

import argparse
import secrets
import statistics
from math import exp, sqrt
from operator import mul

from bench.drop_bots import course_of
from bytefall.games.drop.oracle.odds import WEIGHTS, Edges, edges_of
from bytefall.games.drop.versus.options import MATCH_TYPES, MatchSettings

LEVELS = ("normal", "normal", "hard")
EVERY = 8  # moves from one sample to the next
ROUNDS = 150
BANDS = 5


def samples(matches, seed):
    """The edges at points of each match, with whether it was won."""
    found = []
    for number in range(matches):
        level, kind = LEVELS[number % len(LEVELS)], list(MATCH_TYPES)[number % len(MATCH_TYPES)]
        settings = MatchSettings(level, match_type=kind)
        *course, end = course_of(settings, level, f"{seed}x{number}", [])
        found += [(edges_of(match), end.status == "won") for match in course[::EVERY]]
    return found


def chance(weights, edges):
    return 1 / (1 + exp(-sum(map(mul, weights, edges))))


def fit(found):
    """Logistic regression, by gradient steps that are scaled to each edge's spread."""
    columns = list(zip(*(edges for edges, _ in found), strict=True))
    squares = [sum(map(mul, column, column)) for column in columns]
    weights = [0.0] * len(columns)
    for _ in range(ROUNDS):
        errors = [won - chance(weights, edges) for edges, won in found]
        for at, column in enumerate(columns):
            weights[at] += 2 * sum(map(mul, errors, column)) / squares[at]
    return Edges(*(round(weight, 3) for weight in weights))


def check(name, weights, found):
    guesses = [(chance(weights, edges), won) for edges, won in found]
    error = sqrt(statistics.mean((guess - won) ** 2 for guess, won in guesses))
    print(f"{name} {weights}: typical error {error:.3f}, where a coin has 0.5")
    for band in range(BANDS):
        if inside := [pair for pair in guesses if min(int(pair[0] * BANDS), BANDS - 1) == band]:
            said, won = (statistics.mean(column) for column in zip(*inside, strict=True))
            print(f"  given {said:.0%}, {won:.0%} were won ({len(inside):,} positions)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=120, help="to fit on, and as many to check")
    parser.add_argument("--seed", default=secrets.token_hex(4))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    fitted = fit(samples(options.matches, f"{options.seed}fit"))
    others = samples(options.matches, f"{options.seed}check")
    check("fitted", fitted, others)
    check("in use", WEIGHTS, others)
