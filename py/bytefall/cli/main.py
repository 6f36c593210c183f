"""Parses the command line, runs one command and prints its results as JSON lines."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from bytefall.cli.commands import COMMANDS, GROUPS
from bytefall.kit.errors import BadInput


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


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
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        for result in arguments.run(arguments):
            print(json.dumps(result), flush=True)
    except BadInput as error:
        print(f"bytefall: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
