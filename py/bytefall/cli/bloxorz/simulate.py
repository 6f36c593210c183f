"""Play one Bloxorz route for each case."""

import argparse
from collections.abc import Iterator
from typing import Final, NamedTuple

from bytefall.cli.inputs import Result, run_cases
from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.routes import follow, route_from_text
from bytefall.games.bloxorz.stage import Stage

_OUTCOMES: Final = {"playing": "playing", "won": "won", "lost": "fell"}


class Case(NamedTuple):
    stage: Stage
    route: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON file of cases, or - for stdin")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return run_cases(arguments.file, Case, play_route)


def play_route(case: Case) -> Result:
    state = follow(opening(case.stage), route_from_text(case.route))
    cells = sorted(list(cell) for cell in state.cells)
    return {"outcome": _OUTCOMES[state.status], "moves": state.moves, "cells": cells}
