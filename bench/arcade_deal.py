"""Processor time to deal each Arcade game under CPython, and the longest slice of that work.

Run as `python -m bench.arcade_deal [--deals N] [GAME ...]`.
"""

import argparse
import time
from importlib import import_module
from pathlib import Path

from bench.stats import percentile
from bytefall.games import arcade
from bytefall.games.arcade.common import LEVELS
from bytefall.kit.work import Work


def games_with_a_dealer() -> list[str]:
    return sorted(path.parent.name for path in Path(arcade.__file__).parent.glob("*/dealer.py"))


def timed(work: Work[object]) -> tuple[float, float]:
    """The milliseconds that `work` takes in all, and in its longest slice."""
    slices = []
    running = True
    while running:
        began = time.process_time()
        running = next(work, False) is None
        slices.append((time.process_time() - began) * 1000)
    return sum(slices), max(slices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games_with_a_dealer(), metavar="GAME")
    parser.add_argument("--deals", type=int, default=100, help="for each game and level")
    arguments = parser.parse_args()

    print(f"Milliseconds, over {arguments.deals} deals each")
    headings = ("p50", "p95", "slowest", "longest slice")
    print(" " * 20 + "".join(f"{heading:>15}" for heading in headings))
    for game in arguments.games:
        deal = import_module(f"{arcade.__name__}.{game}.dealer").deal
        for level in LEVELS:
            runs = [timed(deal(level, f"bench{number}")) for number in range(arguments.deals)]
            totals = [total for total, _ in runs]
            figures = [percentile(totals, percent) for percent in (50, 95, 100)]
            figures.append(max(longest for _, longest in runs))
            print(f"{game:<13}{level:<7}" + "".join(f"{figure:>15.2f}" for figure in figures))


if __name__ == "__main__":
    main()
