"""Parses the command line, runs one command and prints its results as JSON lines."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from typing import NoReturn

from bytefall.cli import streams
from bytefall.cli.commands import COMMANDS, GROUPS
from bytefall.kit.errors import BadInput


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="", flush=True)  # argparse would hide a failure to write


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="bytefall", description="Build, serve and script the ByteFall games.")
    choosers = {"": parser.add_subparsers(required=True, metavar="COMMAND")}
    for words, module_name in COMMANDS.items():
        group, _, name = words.rpartition(" ")
        if group not in choosers:
            group_parser = choosers[""].add_parser(group, help=GROUPS[group])
            choosers[group] = group_parser.add_subparsers(required=True)
        module = import_module(f"bytefall.cli.{module_name}")
        command = choosers[group].add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run, command=name)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Given `argv`, it is part of another program, and leaves that program's streams in place."""
    try:
        arguments = _parser().parse_args(argv)
        with streams.reserve_output() if argv is None else nullcontext(sys.stdout) as output:
            for result in arguments.run(arguments):
                print(json.dumps(result), file=output, flush=True)
    except BrokenPipeError:
        return 0  # The reader, such as `head`, has had enough.
    except BadInput as error:
        streams.complain(str(error))
        return 2
    except OSError as error:
        cause = error.strerror or str(error)
        streams.complain(f"{error.filename}: {cause}" if error.filename else cause)
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        streams.drop_unwritable()
    return 0
