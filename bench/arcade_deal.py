"""Processor time to deal each Arcade game at each level and size under CPython, and the longest
slice of that work.

Run as `python -m bench.arcade_deal [--deals N] [--level LEVEL] [GAME ...]`.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path

from bench.stats import percentile
from bytefall.games import arcade
from bytefall.games.arcade.common import GRADES, LEVELS
from bytefall.kit.work import Work

LOGIC_GAMES = ("checksum", "decode", "routing", "trace")


def games_with_a_dealer() -> list[str]:
    return sorted(path.parent.name for path in Path(arcade.__file__).parent.glob("*/dealer.py"))


def choices(game: str) -> Iterator[tuple[str, str, Callable[[str], Work[object]]]]:
    """Each level and size, with what deals it from a seed."""
    dealer = import_module(f"{arcade.__name__}.{game}.dealer")
    sizes = getattr(dealer, "SIZES", ())
    for level in GRADES if game in LOGIC_GAMES else LEVELS:
        yield level, "", partial(dealer.deal, level)
        for size in sizes[level] if isinstance(sizes, Mapping) else sizes:
            yield level, str(size), partial(dealer.deal, level, size=size)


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
    parser.add_argument("--deals", type=int, default=40, help="for each level and size")
    parser.add_argument("--level", choices=GRADES, help="only this one")
    arguments = parser.parse_args()

    print(f"Milliseconds, over {arguments.deals} deals each")
    headings = ("p50", "p95", "slowest", "longest slice")
    print(" " * 26 + "".join(f"{heading:>15}" for heading in headings))
    for game in arguments.games:
        for level, size, deal in choices(game):
            if arguments.level not in (None, level):
                continue
            runs = [timed(deal(f"bench{number}")) for number in range(arguments.deals)]
            totals = [total for total, _ in runs]
            figures = [percentile(totals, percent) for percent in (50, 95, 100)]
            figures.append(max(longest for _, longest in runs))
            row = "".join(f"{figure:>15.2f}" for figure in figures)
            print(f"{game:<13}{level:<7}{size:<6}{row}", flush=True)


if __name__ == "__main__":
    main()
