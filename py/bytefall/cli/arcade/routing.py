"""Deal ROUTING puzzles: the pairs, and the one way to join them that fills the grid."""

import argparse
from collections.abc import Iterator

from bytefall.cli.arcade import puzzles
from bytefall.cli.inputs import Result
from bytefall.games.arcade.routing.count import lettered
from bytefall.games.arcade.routing.dealer import deal
from bytefall.games.arcade.routing.hints import solution
from bytefall.kit.work import finish

configure = puzzles.configure


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for settings in puzzles.dealt(deal, arguments):
        lines = finish(solution(settings))
        assert lines is not None, "every dealt grid has been solved"
        yield {"rows": settings.rows, "solution": lettered(settings.rows, lines)}
