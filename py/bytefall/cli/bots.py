"""What the `bot` commands share: the games, their results, and a bot from a player's file."""

import argparse
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any, Final, Generic, NamedTuple

from bytefall.cli import inputs
from bytefall.cli.inputs import Result
from bytefall.games.rules import Refused, Rules, SettingsT, StateT
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream
from bytefall.kit.text import decode_text
from bytefall.play.links import replay_link
from bytefall.play.session import Session

MAX_BOT_BYTES: Final = 2**20
MAX_MOVES: Final = 100_000  # a longer game might not fit in a replay link
_MODULE_NAME: Final = "bytefall_bot"

Player = Callable[[StateT, Rng], str]


class Arena(NamedTuple, Generic[SettingsT, StateT]):
    """A game as bots play it."""

    rules: Rules[SettingsT, StateT, Any]
    settings: SettingsT
    levels: Mapping[str, Player[StateT]]
    view: Callable[[StateT], dict[str, Any]]  # what a file's bot is shown
    move: Callable[[StateT, object], str]  # reads its answer, or raises Refused


def configure(parser: argparse.ArgumentParser, arena: Arena[Any, Any]) -> None:
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--level", choices=arena.levels, help="a built-in bot")
    who.add_argument("--file", metavar="BOT.py", help="your own bot, which defines choose(view)")
    parser.add_argument("--games", type=inputs.count, default=1)
    parser.add_argument("--seed", type=inputs.seed, default="1", help="letters and digits")


def run(arguments: argparse.Namespace, arena: Arena[Any, Any]) -> Iterator[Result]:
    code = None if arguments.level else _compile(arguments.file)
    for seed in inputs.seeds(arguments.seed, arguments.games):
        yield play(arena, _load(code, arena) if code else arena.levels[arguments.level], seed)


def play(arena: Arena[SettingsT, StateT], player: Player[StateT], seed: str) -> Result:
    began = perf_counter()
    session = Session.new(arena.rules, arena.settings, seed)
    rng = Rng(stream(seed, "bot"))
    while not session.over and session.summary.moves < MAX_MOVES:
        try:
            session.play(player(session.state, rng))
        except (Refused, BadInput) as fault:
            raise BadInput(f"seed {seed}, move {session.summary.moves + 1}: {fault}") from None
    seconds = round(perf_counter() - began, 3)
    link = replay_link(session.record)
    return {"seed": seed, **session.summary._asdict(), "seconds": seconds, "link": link}


def _compile(path: str) -> CodeType:
    source = decode_text(inputs.read_bytes(path, MAX_BOT_BYTES), path)
    # As when Python runs a script, the bot may import the files beside it.
    sys.path.insert(0, str(Path(path).resolve().parent))
    with _running(path):
        return compile(source, path, "exec")


def _load(code: CodeType, arena: Arena[Any, StateT]) -> Player[StateT]:
    """Runs the file afresh, so that what it remembers of one game never reaches the next."""
    path = code.co_filename
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = path
    with _running(path):
        exec(code, vars(module))
    choose = getattr(module, "choose", None)
    if not callable(choose):
        raise BadInput(f"{path} must define a function choose(view)")

    def player(state: StateT, _: Rng) -> str:
        view = arena.view(state)
        with _running(path):
            answer = choose(view)
        return arena.move(state, answer)

    return player


@contextmanager
def _running(path: str) -> Iterator[None]:
    """Keeps what a bot prints out of the results, and reports its error in one line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise BadInput(f"{place}: {type(error).__name__}: {error}") from None
