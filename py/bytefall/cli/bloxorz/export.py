"""Print the 33 Bloxorz stages, each with its par and passcode."""

import argparse
from collections.abc import Iterator

from bytefall.cli.inputs import Result
from bytefall.games.bloxorz.campaign import CAMPAIGN, passcode
from bytefall.kit.plain import to_plain


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no arguments."""


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for number, (stage, par, idea) in enumerate(CAMPAIGN, start=1):
        labels = {"number": number, "idea": idea, "par": par, "passcode": passcode(number)}
        yield to_plain(stage) | labels
