"""The files of the recorded opening, and what a page's first script is told of them."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from bytefall.career.shared import settings
from bytefall.career.shared.save import copy_key
from bytefall.cli.site.opening import PAGE, record_opening
from bytefall.cli.site.sources import digest
from bytefall.ui.drop.board.looks import LOOKS
from bytefall.ui.shell.browser import SWITCHES_KEY

_SHORTEST_SHARED: Final = 40
_MARK: Final = "\0"  # which JSON never holds
_PART: Final = re.compile(rf"{_MARK}(\d+){_MARK}")
_write_scalar = lru_cache(maxsize=None, typed=True)(json.dumps)


class Recordings(NamedTuple):
    files: dict[str, bytes]
    plans: dict[str, object]  # by page; see `PlaybackPlan` in `js-glue/playback/types.d.ts`


def build_recordings(edition: str, switches: Sequence[str]) -> Recordings:
    """`switches` would each make the live page differ. The app has no download to wait for."""
    files, urls = {}, {}
    if edition == "web":
        for motion in ("full", "calm"):
            content = packed(record_opening(calm=motion == "calm")).encode()
            urls[motion] = f"assets/opening-{digest(content)}.json"
            files[urls[motion]] = content
    plan = {
        "opening": urls or None,
        "saves": [PAGE, copy_key(PAGE), settings.SAVE.name, SWITCHES_KEY],
        "switches": switches,
        # Here they take no room in storage, as they would in a saved board.
        "prelude": [("stage", "define", LOOKS)],
    }
    return Recordings(files, {PAGE: plan})


def packed(data: object) -> str:
    """A list of the parts that recur, each known by its index after that, and last the whole.

    >>> view = ["each view is very much like the one before"]
    >>> packed([view, view.copy(), ["but"]])
    '[["each view is very much like the one before"],[{"@":0},{"@":0},["but"]]]'
    """
    numbers: dict[str, int] = {}  # of each distinct part, by its text, where its parts are numbers
    written: dict[int, str] = {}  # by the identity of a list or a dictionary

    def write(value: Any) -> str:
        if not isinstance(value, dict | list | tuple):
            return _write_scalar(value)
        if id(value) not in written:
            if isinstance(value, dict):
                members = [f"{_write_scalar(key)}:{write(item)}" for key, item in value.items()]
                text = f"{{{','.join(members)}}}"
            else:
                text = f"[{','.join(map(write, value))}]"
            if len(text) >= _SHORTEST_SHARED or _MARK in text:
                text = f"{_MARK}{numbers.setdefault(text, len(numbers))}{_MARK}"
            written[id(value)] = text
        return written[id(value)]

    write(data)
    return f"[{','.join(_recurring(list(numbers)))}]"


def _recurring(parts: list[str]) -> list[str]:
    """A part that is used only once is written out where it is used."""
    uses = Counter(number for part in parts for number in _PART.findall(part))
    shared: list[str] = []
    spelled: list[str] = []
    for number, part in enumerate(parts):
        text = _PART.sub(lambda used: spelled[int(used[1])], part)
        if uses[str(number)] != 1:
            shared.append(text)
            text = f'{{"@":{len(shared) - 1}}}'
        spelled.append(text)
    return shared
