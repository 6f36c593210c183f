"""Readies an interpreter to have its memory kept, for a later visit to start from."""

import gc
from importlib import import_module
from typing import Final

from bytefall.ui.registry import PAGES

# `web.main` and PyScript need the page itself, so only what they import can be loaded ahead.
_IMPORTED_BY_MAIN: Final = ("base64", "html", "bytefall.ui.shell.runner", "bytefall.web.packs")


def prepare(page: str) -> None:
    for module in (*_IMPORTED_BY_MAIN, PAGES[page]):
        import_module(module)
    gc.collect()
    gc.freeze()
