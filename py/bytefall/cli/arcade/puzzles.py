"""What the `generate` commands share."""

import argparse
from collections.abc import Callable, Iterator
from typing import TypeVar

from bytefall.cli import inputs
from bytefall.games.arcade.common import GRADES, Grade
from bytefall.kit.work import Work, finish
from bytefall.play.record import seeds

PuzzleT = TypeVar("PuzzleT")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=GRADES, default="normal")
    parser.add_argument("--seed", type=inputs.seed, default="1", help="letters and digits")
    parser.add_argument("--count", type=inputs.count, default=1)


def dealt(
    deal: Callable[[Grade, str], Work[PuzzleT]], arguments: argparse.Namespace
) -> Iterator[PuzzleT]:
    for seed in seeds(arguments.seed, arguments.count):
        yield finish(deal(arguments.level, seed))
