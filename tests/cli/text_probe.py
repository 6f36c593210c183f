"""Runs under Pyodide for `test_trimming.py`, and prints a digest of each thing done with text."""

import base64
import codecs
import hashlib
import json
import re
import sys
import traceback
import unicodedata
import zlib
from importlib.util import find_spec

sys.path.insert(0, "/job")

EVERY = "".join(chr(code) for code in range(sys.maxunicode + 1) if not 0xD800 <= code < 0xE000)
ASSIGNED = "".join(filter(str.isprintable, EVERY))
NAMES = "Zoë Straße ǅ İ Σίσυφος Жанна محمد דוד देवी สมชาย 美咲 한글 ｶﾞ ①ﬁ 👩🏽‍🚀"
CASES = ("casefold", "lower", "upper", "title", "swapcase")
KINDS = ("isalpha", "isdecimal", "isdigit", "isnumeric", "isspace", "isidentifier")
PROPERTIES = ("category", "combining", "bidirectional", "decomposition", "east_asian_width")
PATTERNS = (r"\w+", r"\d+", r"\s+", r"(?i)[a-zà-þα-ωа-я]+", r"\b\W")
ENCODINGS = ("utf-8-sig", "utf-16", "utf-32", "latin-1", "cp1251", "cp1256", "cp437", "koi8-r")


def answers():
    from bytefall.bots.source import read_source
    from bytefall.kit.text import parse_json

    yield "printable", ASSIGNED
    for case in CASES:
        yield case, getattr(ASSIGNED, case)()
    for kind in KINDS:
        yield kind, "".join(filter(getattr(str, kind), ASSIGNED))
    for name in PROPERTIES:
        yield name, list(map(getattr(unicodedata, name), ASSIGNED))
    for form in ("NFC", "NFD", "NFKC", "NFKD"):
        yield form, unicodedata.normalize(form, ASSIGNED + unicodedata.normalize("NFD", ASSIGNED))
    for pattern in PATTERNS:
        yield pattern, re.findall(pattern, ASSIGNED)
    yield "numbers", [int(digit) for digit in ASSIGNED if digit.isdecimal()]
    for encoding in ENCODINGS:
        yield encoding, codecs.decode(NAMES.encode(encoding, "replace"), encoding)
    for encoding in ENCODINGS[:3]:
        file = json.dumps({"name": NAMES}, ensure_ascii=False).encode(encoding)
        yield f"a file in {encoding}", parse_json(file, "it")
    yield "a bot", read_source("# coding: cp1251\nимя = 'Жанна'".encode("cp1251"), "it")
    packed = base64.urlsafe_b64encode(zlib.compress(ASSIGNED.encode()))
    yield "a code", zlib.decompress(base64.urlsafe_b64decode(packed))
    yield "an error", traceback.format_exception(ValueError(NAMES))


def digest(answer):
    return hashlib.sha256(json.dumps(answer, default=bytes.hex).encode()).hexdigest()


if __name__ == "__main__":
    found = {
        "text": {name: digest(answer) for name, answer in answers()},
        "modules": [name for name in ("_sqlite3", "_codecs_jp", "pyexpat") if find_spec(name)],
        "name": unicodedata.name("é", None),
    }
    print(json.dumps(found))
