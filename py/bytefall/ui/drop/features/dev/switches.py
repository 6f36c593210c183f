"""The switches that are kept in the browser. Every open tab hears of a change at once."""

from typing import Final
from urllib.parse import urlencode

from bytefall.ui.shell.browser import SWITCHES_KEY, Browser, read_query

DEV_MODE: Final = "unlockall"
TWINKLE: Final = "twinkle"
# A level to go to. Only ByteFall's own page may write its save, so this waits for it there.
JUMP: Final = "jump"


def stored_switches(browser: Browser) -> dict[str, str]:
    return read_query(browser.local.get(SWITCHES_KEY) or "")


def set_switch(browser: Browser, name: str, value: str | None) -> bool:
    """None turns it off, even if it is in this page's address. False if storage refuses."""
    browser.query.pop(name, None)
    switches = stored_switches(browser) | {name: value}
    text = urlencode({name: value for name, value in switches.items() if value is not None})
    kept = browser.local.put(SWITCHES_KEY, text or None)
    browser.read_switches()
    return kept


def level_wanted(browser: Browser) -> int:
    """Never taken from the address, since a link must not change a save."""
    text = stored_switches(browser).get(JUMP, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 4 else 0
