"""Reading what people really save and paste."""

import json
from typing import Any

from bytefall.kit.errors import BadInput

_MAX_DEPTH = 40


def size_in_words(size: int) -> str:
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} KB"


def too_large(what: str, limit: int) -> BadInput:
    return BadInput(f"{what} is larger than the limit of {size_in_words(limit)}")


def decode_text(data: bytes, what: str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark; failing those, Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding == "utf-8" and b"\0" not in data:
            return data.decode("cp1252", errors="replace")
        raise BadInput(f"{what} is not a text file") from None


def parse_json(text: str, what: str) -> Any:
    # DOS tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a\0 \r\n")
    if not text:
        raise BadInput(f"{what} is empty")
    if _nests_too_deeply(text):
        raise BadInput(f"{what} is nested more than {_MAX_DEPTH} levels deep")
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"{what} is not valid JSON ({place}: {error.msg})") from None
    except ValueError:
        raise BadInput(f"{what} holds a number that is out of range") from None


def _refuse_constant(name: str) -> None:
    raise ValueError(name)


def _nests_too_deeply(text: str) -> bool:
    """Checked first, since in the browser a parser that overflows the stack kills Python."""
    if text.count("[") + text.count("{") <= _MAX_DEPTH:
        return False
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    depth = 0
    for character in "".join(unescaped.split('"')[::2]):
        if character in "[{":
            depth += 1
            if depth > _MAX_DEPTH:
                return True
        elif character in "]}":
            depth -= 1
    return False
