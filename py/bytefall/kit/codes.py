"""Share codes: JSON, deflated with its checksum, in characters that are safe in a link."""

import binascii
import json
import zlib
from typing import Any

from bytefall.kit.errors import BadInput
from bytefall.kit.text import decode_text, parse_json, too_large

_TO_LINK = bytes.maketrans(b"+/", b"-_")
_FROM_LINK = bytes.maketrans(b"-_", b"+/")
# Chat apps wrap a code in these, or end the sentence after it.
_WRAPPING = "\"'`<>()[].,;:!?\u2018\u2019\u201c\u201d\u2026*"
# Some put these inside a long word, so that it can break.
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
# The address bar writes a space, a quotation mark and the like as these.
_ESCAPES = {"%20": " ", "%22": '"', "%3E": ">", "%60": "`", "%E2%80%9D": '"', "%E2%80%8B": ""}


class Damaged(BadInput):
    """A code is not as it was written."""


def pack(data: object) -> str:
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return binascii.b2a_base64(packed).translate(_TO_LINK).decode().rstrip("=\n")


def trim(pasted: str) -> str:
    """A pasted link without the spaces and punctuation that it picked up at its ends."""
    for escape, character in _ESCAPES.items():
        pasted = pasted.replace(escape, character)
    return " ".join(pasted.translate(_INVISIBLE).split()).strip(_WRAPPING + " ")


def tidy(pasted: str) -> str:
    """A pasted code, trimmed, and joined up again where a line break has split it."""
    return trim(pasted).replace(" ", "")


def unpack(code: str, what: str, limit: int) -> Any:
    """The data in a code, which may unpack to `limit` bytes at most."""
    if len(code) > 2 * limit:
        raise too_large(what, limit)
    damaged = Damaged(f"{what} is cut short or altered")
    inflater = zlib.decompressobj()
    try:
        letters = tidy(code).encode("ascii").translate(_FROM_LINK)
        packed = binascii.a2b_base64(letters + b"=" * (-len(letters) % 4), strict_mode=True)
        data = inflater.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) > limit:
        raise too_large(what, limit)
    if not inflater.eof or inflater.unused_data:
        raise damaged
    return parse_json(decode_text(data, what), what)
