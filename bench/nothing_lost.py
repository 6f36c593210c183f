"""Random sequences over whole pages: nothing saved is lost, and nothing is paid for twice.

python -m bench.nothing_lost [--sequences 10000] [--first 0] [--steps 30]
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bytefall.ui.arcade import preview
from tests.ui.progress.adventure import Adventure

opening, scripts = preview._opening, {}


def script_written_once(game, seed):
    """The Arcade's previews are the same in every tab, and would take two fifths of the run."""
    if (game.name, seed) not in scripts:
        scripts[game.name, seed] = yield from opening(game, seed)
    return scripts[game.name, seed]


preview._opening = script_written_once


def run_one(seed, steps):
    """What it did, and its fault if it has one."""
    adventure, fault = Adventure(seed), None
    try:
        adventure.run(steps)
    except Exception as error:
        fault = "".join(traceback.format_exception(error, limit=-2))
    return adventure.deeds + Counter(writes_checked=adventure.auditor.writes), fault


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--sequences", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds, totals, faults = range(options.first, options.first + options.sequences), Counter(), 0
    with ProcessPoolExecutor(options.workers) as pool:
        outcomes = pool.map(partial(run_one, steps=options.steps), seeds, chunksize=20)
        for done, (deeds, fault) in enumerate(outcomes, 1):
            totals += deeds
            if done % 500 == 0:
                print(f"{done:,} done", file=sys.stderr)
            if fault:
                faults += 1
                print(fault, flush=True)
    for deed, count in totals.most_common():
        print(f"{count:>10,} {deed.replace('_', ' ')}")
    print(f"{faults} of {len(seeds):,} sequences found a fault")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
