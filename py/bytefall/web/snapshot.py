"""Readies an interpreter to have its memory kept, for a later visit to start from."""

import gc
import json
from importlib import import_module
from typing import Final

from bytefall.ui.registry import make_page
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.runner import Runner

# `web.main` and PyScript need the page itself, so only what they import can be loaded ahead.
_IMPORTED_BY_MAIN: Final = ("base64", "html", "bytefall.web.packs")
_OPEN_ON_ANY_DAY: Final = json.dumps(["open", "", 1_800_000_000_000, 0, 0])


def prepare(page: str) -> None:
    for module in _IMPORTED_BY_MAIN:
        import_module(module)
    _rehearse(page)
    gc.collect()
    gc.freeze()


def _rehearse(page: str) -> None:
    """Two visits that are thrown away, to fill the caches that reading a save and drawing use."""
    first = Browser()
    for browser in (first, Browser(local=first.local)):
        Runner(make_page(page, browser)).receive(_OPEN_ON_ANY_DAY)
