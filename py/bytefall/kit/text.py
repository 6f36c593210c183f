"""Reading JSON that a person has saved or pasted, within limits."""

import json
import re
from typing import Any, Final

from bytefall.kit.errors import BadInput

_MAX_DEPTH: Final = 40
SAVE_AS_UTF8: Final = "save it again with the encoding UTF-8"


def size_in_words(size: int) -> str:
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} KB"


def too_large(what: str, limit: int) -> BadInput:
    return BadInput(f"{what} is larger than the limit of {size_in_words(limit)}")


def text_of_file(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadInput(f"the file is not valid UTF-8; {SAVE_AS_UTF8}") from None


class Decoder(json.JSONDecoder):
    """`json.loads` turns bytes into text, and hands it to this. A subclass may `parse` more."""

    def __init__(self, what: str) -> None:
        super().__init__(parse_constant=_refuse_constant)
        self.what = what

    def decode(self, text: str, *_: object) -> Any:
        if not text.strip():
            raise BadInput(f"{self.what} is empty")
        return self.parse(text)

    def parse(self, text: str) -> Any:
        if _nests_too_deeply(text):
            raise BadInput(f"{self.what} is nested more than {_MAX_DEPTH} levels deep")
        return super().decode(text)


def parse_json(data: str | bytes, what: str, decoder: type[Decoder] = Decoder) -> Any:
    try:
        return json.loads(data, cls=decoder, what=what)
    except BadInput:
        raise
    except UnicodeDecodeError:
        raise BadInput(f"{what} is not valid UTF-8; {SAVE_AS_UTF8}") from None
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
    for bracket in re.findall(r"[\[\]{}]", "".join(unescaped.split('"')[::2])):
        depth += 1 if bracket in "[{" else -1
        if depth > _MAX_DEPTH:
            return True
    return False
