"""Deal DECODE puzzles: the clues, and the one picture that fits them."""

import argparse
from collections.abc import Iterator

from bytefall.cli.arcade import puzzles
from bytefall.cli.inputs import Result
from bytefall.games.arcade.decode.dealer import deal
from bytefall.games.arcade.decode.search import solution
from bytefall.kit.work import finish

configure = puzzles.configure


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for settings in puzzles.dealt(deal, arguments):
        yield {
            "row_clues": settings.row_clues,
            "column_clues": settings.column_clues,
            "solution": finish(solution(settings)),
        }
