"""Reading a command's files and arguments."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Final, TypeVar

from bytefall.cli.streams import standard_input
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.plain import from_plain
from bytefall.kit.text import parse_json, too_large
from bytefall.play.record import is_seed

CaseT = TypeVar("CaseT")
Result = dict[str, Any]

MAX_FILE_BYTES: Final = 32 * 2**20


def read_bytes(path: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes, or those of standard input for `-`."""
    try:
        with standard_input() if path == "-" else Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def read_json(path: str, limit: int = MAX_FILE_BYTES) -> Any:
    return parse_json(read_bytes(path, limit), path)


def run_cases(
    path: str, case_type: type[CaseT], play: Callable[[CaseT], Result]
) -> Iterator[Result]:
    """Plays each case in a file. A fault is reported with the id of its case."""
    data = read_json(path)
    cases = data.get("cases") if isinstance(data, dict) else data
    if not isinstance(cases, list):
        raise BadInput(f'{path} must hold an object with a list of "cases"')
    for number, case in enumerate(cases, start=1):
        if not isinstance(case, dict) or "id" not in case:
            raise BadInput(f'{path}: case {number} must be an object with an "id"')
        try:
            yield {"id": case["id"], **play(from_plain(case_type, case, "case"))}
        except BadInput as error:
            raise BadInput(f"{path}: {excerpt(case['id'])}: {error}") from None


def seed(text: str) -> str:
    """An argparse type."""
    if not is_seed(text):
        raise argparse.ArgumentTypeError(f"a seed is letters and digits, not {excerpt(text)}")
    return text


def count(text: str) -> int:
    """An argparse type."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a whole number from 1 up")
    return int(text)
