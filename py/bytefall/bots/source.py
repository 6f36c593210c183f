"""A bot's file as text, read as Python itself would read it."""

import re
from importlib.util import decode_source
from typing import Final

from bytefall.kit.errors import BadInput
from bytefall.kit.text import SAVE_AS_UTF8

# Python heeds such a comment on either of the first two lines.
_CODING_LINE: Final = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def read_source(data: bytes, what: str) -> str:
    try:
        source = decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        cause = "is neither UTF-8 nor in an encoding that a # coding: line names"
        raise BadInput(f"{what} {cause}; {SAVE_AS_UTF8}") from None
    if "\0" in source:
        raise BadInput(f"{what} is UTF-16, or is not text; {SAVE_AS_UTF8}")
    return source


def for_saving(source: str) -> str:
    """A download is UTF-8, so a `# coding:` line that said otherwise would garble it."""
    return _CODING_LINE.sub(r"\1utf-8", source)
