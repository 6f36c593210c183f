"""The dev switches. Any page reads one with `Browser.switch`, and sees a change at once."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.ui.common.browser import SWITCHES_KEY, Browser, read_query


class Switch(NamedTuple):
    name: str  # as in an address
    label: str
    note: str
    values: Mapping[str, str] = {"1": "ON"}  # with their labels
    off: str = "OFF"


DEV_MODE: Final = Switch(
    "unlockall",
    "DEV MODE",
    "Opens everything, on a copy of your career that is never saved. Tap an exploit's name three"
    " times to make it your next drop.",
)
OWNERSHIP: Final = (
    Switch("fullaccess", "UNLOCK EVERYTHING", "As if you owned FULL ACCESS."),
    Switch("noads", "OWN REMOVE ADS", "As if you owned REMOVE ADS."),
    Switch("preregistered", "PRE-REGISTERED", "Opens the DAY ONE themes."),
)
BANNER: Final = (
    Switch(
        "adpreview",
        "AD BANNER PREVIEW",
        "A grey strip of this many pixels, where a phone's banner would go.",
        {"50": "50", "60": "60", "90": "90"},
    ),
    Switch("adpos", "AD BANNER SPOT", "", {"bottom": "BOTTOM"}, off="TOP"),
)


def set_switch(browser: Browser, name: str, value: str | None) -> bool:
    """None turns it off, even if it is in this page's address. False if storage refuses."""
    browser.query.pop(name, None)
    stored = read_query(browser.local.get(SWITCHES_KEY) or "") | {name: value}
    text = "&".join(f"{name}={value}" for name, value in stored.items() if value is not None)
    kept = browser.local.put(SWITCHES_KEY, text or None)
    browser.read_switches()
    return kept
