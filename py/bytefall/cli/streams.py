"""The standard streams, any of which may be closed or lead to a full disk."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from bytefall.kit.errors import BadInput


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise BadInput("standard input is closed")
    return sys.stdin.buffer


def reserve_output() -> TextIO:
    """Standard output, for results alone. All else that is written there goes to standard error.

    That lasts for the life of the process, and holds for its children and for compiled code.
    """
    if sys.stdout is None:
        raise BadInput("standard output is closed")
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    results = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return results


def complain(cause: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(f"bytefall: {' '.join(cause.splitlines())}", file=sys.stderr)


def drop_unwritable() -> None:
    """Python would otherwise try once more as it exits, and report that in its own way."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
