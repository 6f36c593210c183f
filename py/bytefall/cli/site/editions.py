"""What an edition leaves out: RELEASE has no dev page, and the website nothing of the app.

The dev page has a folder of its own. Its name is also that of the pack which holds ByteFall's dev
unlocks and testers.
"""

from collections.abc import Mapping
from typing import Final, TypeVar

T = TypeVar("T")

DEV: Final = "dev"
APP: Final = "app"

_LEFT_OUT: Final = {"release": DEV, "web": APP}


def shipped(parts: Mapping[str, T], edition: str) -> dict[str, T]:
    """Of some pages or packs, by name, those that the edition has."""
    return {name: part for name, part in parts.items() if name != _LEFT_OUT.get(edition)}


def file_of(page: str) -> str:
    return f"{DEV}/index.html" if page == DEV else f"{page}.html"


def way_up(page: str) -> str:
    """From the page's folder to the site's."""
    return "../" * file_of(page).count("/")
