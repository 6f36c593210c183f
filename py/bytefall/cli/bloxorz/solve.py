"""Find a shortest route through each Bloxorz stage."""

import argparse
import time
from collections.abc import Iterator

from bytefall.cli.inputs import Result, count, read_bytes
from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.files import MAX_STAGE_FILE_BYTES, read_stage_file
from bytefall.games.bloxorz.routes import count_moves, route_to_text
from bytefall.games.bloxorz.solver import STATE_LIMIT, TooManyStates, solve
from bytefall.games.bloxorz.stage import Stage
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.text import size_in_words
from bytefall.kit.work import finish


def configure(parser: argparse.ArgumentParser) -> None:
    size = size_in_words(MAX_STAGE_FILE_BYTES)
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help=f"a JSON file of one stage or a list, up to {size}, or - for stdin",
    )
    parser.add_argument(
        "--limit",
        type=count,
        default=STATE_LIMIT,
        metavar="STATES",
        help=f"refuse a stage after this many states (default: {STATE_LIMIT:,})",
    )


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for path in arguments.files:
        for stage in read_stage_file(read_bytes(path, MAX_STAGE_FILE_BYTES), path):
            try:
                yield _solution(stage, arguments.limit)
            except TooManyStates as refusal:
                raise BadInput(f"{path}: {excerpt(stage.name)}: {refusal} (see --limit)") from None


def _solution(stage: Stage, limit: int) -> Result:
    began = time.perf_counter()
    route = finish(solve(opening(stage), limit))
    return {
        "name": stage.name,
        "moves": None if route is None else count_moves(route),
        "route": None if route is None else route_to_text(route),
        "seconds": round(time.perf_counter() - began, 6),
    }
