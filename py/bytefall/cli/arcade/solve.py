"""Count each puzzle's solutions, and explain the way to the only one."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Final

from bytefall.cli.inputs import Result, read_bytes
from bytefall.games.arcade.checksum import own as checksum
from bytefall.games.arcade.decode import own as decode
from bytefall.games.arcade.own import OwnPuzzle, OwnPuzzles
from bytefall.games.arcade.routing import own as routing
from bytefall.kit.errors import BadInput
from bytefall.kit.text import text_of_file
from bytefall.kit.work import finish

_GAMES: Final[Mapping[str, OwnPuzzles[Any]]] = {
    "checksum": checksum.OWN,
    "decode": decode.OWN,
    "routing": routing.OWN,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a file of one puzzle or many, or - for stdin"
    )


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    """A puzzle that the search gives up on is reported last, so that it holds up no other."""
    game, faults = _GAMES[arguments.command], []
    for path in arguments.files:
        puzzles = _read(game, path)
        for number, puzzle in enumerate(puzzles, start=1):
            name = puzzle.title or Path(path).stem + (f" {number}" if len(puzzles) > 1 else "")
            try:
                verdict = finish(game.check(puzzle.code))
            except BadInput as fault:
                faults.append(f"{path}: {name}: {fault}")
                continue
            yield {
                "name": name,
                "solutions": verdict.solutions,
                "solution": verdict.solution,
                "explained": verdict.grade is not None,
                "grade": verdict.grade,
                "steps": verdict.steps,
            }
    if faults:
        raise BadInput("; ".join(faults))


def _read(game: OwnPuzzles[Any], path: str) -> list[OwnPuzzle]:
    data = read_bytes(path)
    try:
        return game.read(text_of_file(data))
    except BadInput as fault:
        raise BadInput(f"{path}: {fault}") from None
