"""Print ByteFall's 300 puzzles."""

import argparse
from collections.abc import Iterator

from bytefall.cli.inputs import Result
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.puzzles.sets import SETS, puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no arguments."""


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for name in SETS:
        for number in range(1, SET_LENGTH + 1):
            board, hidden, bits, *_ = puzzle(name, number)
            yield {"set": name, "number": number, "board": board, "hidden": hidden, "bits": bits}
