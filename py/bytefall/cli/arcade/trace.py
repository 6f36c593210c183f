"""Deal TRACE boards that never need a guess."""

import argparse
from collections.abc import Iterator

from bytefall.cli.arcade import puzzles
from bytefall.cli.inputs import Result
from bytefall.games.arcade.trace.dealer import deal

configure = puzzles.configure


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for settings in puzzles.dealt(deal, arguments):
        yield {"rows": settings.rows, "start": settings.start}
