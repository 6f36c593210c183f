"""Let a bot play ByteFall: CLASSIC on NORMAL, with no exploits or infections."""

import argparse
from collections.abc import Iterator

from bytefall.bots.drop import ARENA
from bytefall.cli import bots
from bytefall.cli.inputs import Result


def configure(parser: argparse.ArgumentParser) -> None:
    bots.configure(parser, ARENA)


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return bots.run(arguments, ARENA)
