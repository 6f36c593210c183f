"""What sets the dev page apart: it has a folder of its own, and the RELEASE edition has none of it.

Its name is also that of the pack which holds ByteFall's dev unlocks and testers.
"""

from collections.abc import Mapping
from typing import Final, TypeVar

T = TypeVar("T")

DEV: Final = "dev"


def shipped(parts: Mapping[str, T], edition: str) -> dict[str, T]:
    """Of some pages or packs, by name, those that the edition has."""
    return {name: part for name, part in parts.items() if (name, edition) != (DEV, "release")}


def file_of(page: str) -> str:
    return f"{DEV}/index.html" if page == DEV else f"{page}.html"


def way_up(page: str) -> str:
    """From the page's folder to the site's."""
    return "../" * file_of(page).count("/")
