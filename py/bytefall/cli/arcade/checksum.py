"""Deal CHECKSUM grids, each with its only solution."""

import argparse
from collections.abc import Iterator

from bytefall.cli.arcade import puzzles
from bytefall.cli.inputs import Result
from bytefall.games.arcade.checksum.dealer import deal
from bytefall.games.arcade.checksum.grid import rows_of
from bytefall.games.arcade.checksum.options import grid_of
from bytefall.games.arcade.checksum.search import solutions
from bytefall.kit.work import finish

configure = puzzles.configure


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for settings in puzzles.dealt(deal, arguments):
        (solution,) = finish(solutions(settings.givens))
        yield {"rows": rows_of(settings.givens), "solution": rows_of(grid_of(solution))}
