"""Share codes: JSON, deflated with its checksum, in characters that are safe in a link."""

import binascii
import json
import zlib
from itertools import product
from typing import Any, Final
from urllib.parse import unquote

from bytefall.kit.errors import BadInput
from bytefall.kit.text import parse_json, too_large

# Chat apps take a code's last `-` or `_` for punctuation, and leave it out of the link.
_GROUP: Final = 4  # letters, in base64
MOST_LEFT_OUT: Final = _GROUP

_TO_LINK = bytes.maketrans(b"+/", b"-_")
_FROM_LINK = bytes.maketrans(b"-_", b"+/")
# Chat apps wrap a code in these, or end the sentence after it.
_WRAPPING = "\"'`<>()[].,;:!?\u2018\u2019\u201c\u201d\u2026*"
# Some put these inside a long word, so that it can break.
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])


class Damaged(BadInput):
    """A code is not as it was written."""


def pack(data: object) -> str:
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return binascii.b2a_base64(packed).translate(_TO_LINK).decode().rstrip("=\n")


def trim(pasted: str) -> str:
    """A pasted link, unescaped, without the spaces and punctuation picked up at its ends."""
    return " ".join(unquote(pasted).translate(_INVISIBLE).split()).strip(_WRAPPING + " ")


def tidy(pasted: str) -> str:
    """A pasted code, trimmed, and joined up again where a line break has split it."""
    return trim(pasted).replace(" ", "")


def unpack(code: str, what: str, limit: int) -> Any:
    """The data in a code, which may unpack to `limit` bytes at most."""
    if len(code) > 2 * limit:
        raise too_large(what, limit)
    code = tidy(code)
    # Only the last of a full group of four letters can be `-` or `_`. The checksum tells which.
    missing = _GROUP - len(code) % _GROUP
    for ending in ("", *map("".join, product("-_", repeat=missing))):
        if (data := _inflate(code + ending, limit)) is not None:
            if len(data) > limit:
                raise too_large(what, limit)
            return parse_json(data, what)
    raise Damaged(f"{what} is cut short or altered")


def _inflate(code: str, limit: int) -> bytes | None:
    """None if it is damaged. It stops one byte past the limit."""
    inflater = zlib.decompressobj()
    try:
        letters = code.encode("ascii").translate(_FROM_LINK)
        packed = binascii.a2b_base64(letters + b"=" * (-len(letters) % 4), strict_mode=True)
        data = inflater.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        return None
    whole = inflater.eof and not inflater.unused_data
    return data if whole or len(data) > limit else None
