"""What the `bot` commands share: their options, their games and their results."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from time import perf_counter
from typing import Any, Final

from bytefall.bots.arena import Arena, goes_on
from bytefall.bots.script import Failed, Script
from bytefall.bots.source import read_source
from bytefall.cli import inputs
from bytefall.cli.inputs import Result
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.record import seeds
from bytefall.play.session import Session

MAX_BOT_BYTES: Final = 2**20


def configure(parser: argparse.ArgumentParser, arena: Arena[Any, Any]) -> None:
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--level", choices=arena.levels, help="a built-in bot")
    who.add_argument("--file", metavar="BOT.py", help="your own bot, which defines choose(view)")
    parser.add_argument("--games", type=inputs.count, default=1)
    parser.add_argument("--seed", type=inputs.seed, default="1", help="letters and digits")


def run(arguments: argparse.Namespace, arena: Arena[Any, Any]) -> Iterator[Result]:
    path = arguments.file
    script = None if arguments.level else _read(path)
    for seed in seeds(arguments.seed, arguments.games):
        began = perf_counter()
        session = arena.begin(seed)
        if script:
            _play(arena, script, path, session)
        else:
            finish(arena.play_level(arguments.level, session))
        seconds = round(perf_counter() - began, 3)
        link = replay_link(session.record)
        yield {"seed": seed, **session.summary._asdict(), "seconds": seconds, "link": link}


def _read(path: str) -> Script:
    source = read_source(inputs.read_bytes(path, MAX_BOT_BYTES), path)
    # As when Python runs a script, the bot may import the files beside it.
    sys.path.insert(0, str(Path(path).resolve().parent))
    try:
        return Script(source, path)
    except Failed as fault:
        raise BadInput(_located(fault, path)) from None


def _play(
    arena: Arena[Any, Any], script: Script, path: str, session: Session[Any, Any, Any]
) -> None:
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints stays out of the results
            script.begin_game()
            while goes_on(session):
                session.play(arena.move_for(script.choose(arena.view(session.state))))
    except (Refused, Failed) as fault:
        cause = _located(fault, path) if isinstance(fault, Failed) else fault
        when = f"seed {session.record.seed}, move {session.summary.moves + 1}"
        raise BadInput(f"{when}: {cause}") from None


def _located(fault: Failed, path: str) -> str:
    return f"{path}, line {fault.line}: {fault}" if fault.line else f"{path}: {fault}"
