"""The date and the dice that every browser test has."""

import time
from pathlib import Path

from tests.ui.tab import NOON

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def circumstances(now_ms: int = NOON) -> str:
    """A script to run first in each page. The page's clock reads `now_ms` as this is called."""
    return "{" + _SCRIPT.replace("SHIFT", str(now_ms - round(1000 * time.time()))) + "}"
