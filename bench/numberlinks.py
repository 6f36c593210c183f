"""How many fresh numberlinks in the published style the hints finish, and the time to check one.

Run as `python -m bench.numberlinks [--count N] [--seed S] [WIDTH/PAIRS ...]`.
"""

import argparse
import time

from bench.numberlink_maker import numberlink
from bench.stats import percentile
from bytefall.games.arcade.routing.engine import start, step
from bytefall.games.arcade.routing.hints import hint
from bytefall.games.arcade.routing.own import OWN, code_of
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish

KINDS = ("7/5", "8/6", "9/7", "10/8", "12/12")


def timed(work):
    began = time.process_time()
    return finish(work), (time.process_time() - began) * 1000


def slowest_hint(settings):
    state, slowest = start(settings, ""), 0
    while state.status == "playing":
        advice, taken = timed(hint(state))
        slowest = max(slowest, taken)
        for move in advice.moves:
            state, _ = step(state, move)
    return slowest


def report(kind, puzzles):
    grades, checks, hints, lengths = [], [], [], []
    for rows in puzzles:
        verdict, taken = timed(OWN.check(code_of(rows)))
        assert verdict.solutions == 1, rows
        grades.append(verdict.grade)
        checks.append(taken)
        hints.append(slowest_hint(OWN.settings(code_of(rows), verdict)))
        lengths += (len(each["text"]) for each in verdict.steps)
    finished = len(grades) - grades.count(None)
    print(
        f"{kind:>6}: of {len(grades)}, looking ahead from the tips finishes "
        f"{finished - grades.count('expert')} and the hints {finished}. "
        f"Check p50 {percentile(checks, 50):.0f} ms, slowest {max(checks):.0f} ms. "
        f"Slowest hint {max(hints):.0f} ms, longest {max(lengths)} characters.",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS, metavar="WIDTH/PAIRS")
    parser.add_argument("--count", type=int, default=10, help="of each kind")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        width, pairs = map(int, kind.split("/"))
        rng = Rng(stream(arguments.seed, kind))
        report(kind, [numberlink(width, pairs, rng)[0] for _ in range(arguments.count)])


if __name__ == "__main__":
    main()
