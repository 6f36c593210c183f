"""Runs every benchmark in turn, or those whose names hold one of the given words.

python -m bench [WORD ...]
"""

import subprocess
import sys
import time
from pathlib import Path

# These serve the benchmarks, rewrite a table of the product, or draw a sheet to look at.
NOT_BENCHMARKS = {
    "__main__",
    "harness",
    "stats",
    "drop_odds",
    "drop_puzzle_sets",
    "drop_train",
    "numberlink_maker",
    "random_hands",
    "routing_bank",
    "viz_sheet",
    "world_sheet",
}
# For those that are run more than once, or that would take hours with their own defaults.
ARGUMENTS = {
    "sound": [["tracks"], ["hour"]],
    "nothing_lost": [["--sequences", "500"]],
    "story": [["--runs", "1"]],
    "drop_oracle": [["--games", "3", "--most-drops", "2500"]],
    "drop_points": [["--games", "20"]],
}


def commands(words):
    names = {path.stem for path in Path(__file__).parent.glob("*.py")} - NOT_BENCHMARKS
    for name in sorted(names):
        if not words or any(word in name for word in words):
            yield from ([f"bench.{name}", *more] for more in ARGUMENTS.get(name, [[]]))


def main(words):
    failed = []
    for command in commands(words):
        print("\n$ python -m", *command, flush=True)
        start = time.monotonic()
        if subprocess.run([sys.executable, "-m", *command]).returncode:
            failed.append(command[0])
        print(f"({time.monotonic() - start:.0f} s)", flush=True)
    return f"failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
